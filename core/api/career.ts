export const careerCalls = {};
