export const safetyCalls = {};
