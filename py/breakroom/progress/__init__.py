"""The players of this device, and what each has achieved."""
