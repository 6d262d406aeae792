import { ApiError } from './api';

test.each([
  [0, {}, 'NETWORK_ERROR'],
  [400, {}, 'VALIDATION_ERROR'],
  [401, {}, 'UNAUTHORIZED'],
  [403, {}, 'API_CLIENT_ERROR'],
  [404, {}, 'NOT_FOUND'],
  [409, { message: 'The name is already in use' }, 'The name is already in use'],
  [409, {}, 'CONFLICT'],
  [429, {}, 'EASY! You are too quick!'],
  [503, {}, 'SERVER_ERROR'],
])('status %i with %j has the code %s', (status, answer, code) => {
  expect(new ApiError(status, answer).code).toBe(code);
});
