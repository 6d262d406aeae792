import { paths } from '@/lib/shared/paths';
import { uniqueWord } from './support/members';
import { alertOf, logIn, menu, savedMail } from './support/screens';
import { expect, test } from './support/test';

test('a visitor gets the Restricted Access modal, with nothing private behind it @phone', async ({
  page,
  request,
  newMember,
}) => {
  const { _id } = await (await newMember()).publish({ description: 'Not for this page' });
  const guarded = [
    paths.newAdvert,
    paths.updateAdvert(_id),
    paths.deleteAdvert(_id),
    paths.profile,
    paths.myAdverts,
    paths.favorites,
    paths.chats,
    paths.advertChat(_id),
    paths.chatRoom(_id),
    paths.searches,
  ];
  for (const path of guarded) {
    const html = await (await request.get(path)).text();
    expect(html, path).toMatch(/<dialog open.*Restricted Access.*reserved for registered users/);
    expect(html, path).toContain('<meta name="robots" content="noindex"');
    expect(html, path).not.toMatch(/<form|Not for this page/);
  }
  await page.goto(paths.profile);
  await expect(page.getByRole('dialog').getByRole('link', { name: 'Home' })).toHaveAttribute(
    'href',
    '/',
  );
  await page.getByRole('dialog').getByRole('link', { name: 'Log In' }).click();
  await expect(page).toHaveURL('/login');
  await page.getByLabel('Username').fill('typing works');
});

test('registering needs all three fields, warns of a weak password and names a duplicate', async ({
  page,
  newMember,
}) => {
  const taken = await newMember();
  await page.goto('/register');
  const submit = page.getByRole('button', { name: 'Register' });
  await page.getByLabel('Email').fill(taken.email.toUpperCase());
  await page.getByLabel('Username').fill(uniqueWord());
  await expect(submit).toBeDisabled();
  await page.getByLabel('Password').fill('123456');
  await expect(page.getByLabel('Password')).toHaveAccessibleDescription(/easy to guess/);
  await submit.click();
  await expect(page.getByLabel('Email')).toHaveAccessibleDescription(
    'That email is already taken.',
  );
  await expect(alertOf(page)).toHaveText(
    'That email is already taken. The email is already in use',
  );
  await alertOf(page).getByText('That email').click();
  await expect(alertOf(page)).toBeHidden();
  await expect(page.getByLabel('Password')).toHaveValue('123456');
});

test('a newcomer is told of success, and logs in with an address whose domain has an ñ', async ({
  page,
}) => {
  const word = uniqueWord();
  const [username, email] = [`${word} O'Neill`, `${word}@peñalba.example`];
  await page.goto('/register');
  await page.getByLabel('Email').pressSequentially(email);
  await page.getByLabel('Username').fill(username);
  await page.getByLabel('Password').fill('walnut sideboard');
  await page.getByRole('button', { name: 'Register' }).click();
  await expect(page.getByText('Your account is ready')).toContainText(email);
  await expect(page.getByLabel('Username')).toHaveValue(username);

  await logIn(page, email, 'walnut sideboard');
  await page.waitForURL('/');
  await page.goto('/my-profile');
  await page.getByRole('button', { name: 'Save changes' }).click();
  await expect(alertOf(page)).toContainText('NO_CHANGES');
  await page.goto(paths.seller(username));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`Ads from ${username}`);
});

test('a failed login shows a box that can be closed, and clears after five seconds', async ({
  page,
}) => {
  await page.clock.install();
  await page.goto('/login');
  await logIn(page, 'nobody', 'wrong');
  await expect(alertOf(page)).toHaveText('The username or password is not right.');
  await page.getByRole('button', { name: 'Close' }).click();
  await expect(alertOf(page)).toBeHidden();
  await logIn(page, 'nobody', 'wrong');
  await expect(alertOf(page)).toBeVisible();
  await page.clock.runFor(5000);
  await expect(alertOf(page)).toBeHidden({ timeout: 1000 });
});

test('a login at another address than the site’s says why it was not kept', async ({
  page,
  site,
  newMember,
}) => {
  const { username, password } = await newMember();
  await page.goto(`${site.url.replace('localhost', 'other.localhost')}/login`);
  await logIn(page, username, password);
  await expect(alertOf(page)).toContainText('open the site at its own address');
});

test('logging out asks first, returns focus, and ends the login @phone', async ({
  page,
  member,
}) => {
  await page.goto('/');
  const logout = (await menu(page)).getByRole('button', { name: 'Logout' });
  await logout.click();
  await expect(page.getByRole('dialog')).toContainText('Are you sure?');
  await page.keyboard.press('Escape');
  await expect(logout).toBeFocused();
  await logout.click();
  await page.getByRole('button', { name: 'Confirm' }).click();
  await expect(page).toHaveURL('/login');
  expect((await member.api.get('/api/users/me')).status()).toBe(401);
});

test("next-auth's own routes share the login", async ({ request, newMember }) => {
  const { username, password } = await newMember();
  const { csrfToken } = await (await request.get('/api/auth/csrf')).json();
  await request.post('/api/auth/callback/credentials', {
    form: { csrfToken, username, password, json: 'true' },
  });
  expect((await (await request.get('/api/auth/session')).json()).user.name).toBe(username);
  const { value: token } = (await request.storageState()).cookies.find(({ name }) =>
    name.endsWith('session-token'),
  )!;
  const me = () => request.get('/api/users/me', { headers: { authorization: `Bearer ${token}` } });
  expect((await me()).status()).toBe(200);
  await request.post('/api/auth/signout', { form: { csrfToken, json: 'true' } });
  expect((await me()).status()).toBe(401);
});

test('a forgotten password is reset by mail @phone', async ({ page, site, newMember }) => {
  const { username, email } = await newMember();
  await page.goto('/login');
  await page.getByRole('link', { name: 'Forgot your password?' }).click();
  await page.getByRole('textbox', { name: 'Email' }).fill(email);
  await page.getByRole('button', { name: 'Send reset link' }).click();
  await expect(page.getByText('a reset link is saved for the site’s operator')).toBeVisible();

  const [link] = /http\S+reset-password\/[\w-]+/.exec(await savedMail(site, email, 'Reset'))!;
  await page.goto(link);
  await page.getByLabel('New password').fill('a new password');
  await page.getByRole('button', { name: 'Reset password' }).click();
  await expect(page.getByLabel('Confirm password')).toHaveAccessibleDescription(
    'Passwords do not match',
  );
  await page.getByLabel('Confirm password').fill('a new password');
  await page.getByRole('button', { name: 'Reset password' }).click();
  await expect(
    page.getByText('Password reset successfully. Redirecting to login...'),
  ).toBeVisible();
  await page.waitForURL('/login');
  expect(
    (
      await page.request.post('/api/login', { data: { username, password: 'a new password' } })
    ).status(),
  ).toBe(200);

  await page.goto(link);
  await expect(alertOf(page)).toContainText('expired or was already used');
  await expect(page.getByLabel('New password')).toBeHidden();
  await page.getByRole('link', { name: 'Ask for a new link' }).click();
  await expect(page).toHaveURL('/forgot-password');
});
