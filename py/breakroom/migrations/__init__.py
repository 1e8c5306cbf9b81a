"""The only code that knows a released format other than today's. Each step turns an old value into a current one."""
