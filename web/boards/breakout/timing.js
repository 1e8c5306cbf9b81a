// When each part of a push is over, in milliseconds from its start.
export const SLIDE_END = 220;
export const DROP_END = 520;
export const CLIMB_STEP = 220;
