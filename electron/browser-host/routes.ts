import { randomBytes, timingSafeEqual } from 'node:crypto';
import { Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { Answer } from '../../core/api/contract.ts';
import { fromWire, HTTP_PATHS, SECRET_HEADER, toWire, WIRE_TYPE } from '../../core/api/http.ts';
import { inputLimit, tooLarge } from '../../core/api/input-limit.ts';
import { type Refusal, refusal } from '../../core/refusal.ts';
import type { Dispatch } from '../handlers/dispatch.ts';
import { isOwnHost, isOwnPage } from './own-page.ts';

const respond = (answer: Answer, status = 200): Response =>
  new Response(toWire(answer), { status, headers: { 'content-type': WIRE_TYPE } });

const refuse = (reason: Refusal, status: number): Response => respond({ ok: false, refusal: reason.toData() }, status);

const ownHostOnly: MiddlewareHandler = async ({ req }, next) =>
  isOwnHost(req.header('host')) ? next() : refuse(refusal('foreign-page'), 403);

const ownPageOnly: MiddlewareHandler = async ({ req }, next) =>
  isOwnPage(req.header('host'), req.header('origin')) ? next() : refuse(refusal('foreign-page'), 403);

const withinLimit: MiddlewareHandler = (context, next) => {
  const maxSize = inputLimit(context.req.param('name') ?? '');
  return bodyLimit({ maxSize, onError: () => refuse(tooLarge(maxSize), 413) })(context, next);
};

function holdersOf(secret: string): MiddlewareHandler {
  const expected = Buffer.from(secret);
  return async ({ req }, next) => {
    const given = Buffer.from(req.header(SECRET_HEADER) ?? '');
    return given.length === expected.length && timingSafeEqual(given, expected)
      ? next()
      : refuse(refusal('wrong-secret'), 401);
  };
}

export function createRoutes(dispatch: Dispatch, files: Hono): Hono {
  const secret = randomBytes(32).toString('base64url');
  const app = new Hono();
  app.use(ownHostOnly);
  app.post(HTTP_PATHS.secret, ownPageOnly, (context) => context.text(secret));
  app.post(`${HTTP_PATHS.calls}/:name`, ownPageOnly, holdersOf(secret), withinLimit, async ({ req }) => {
    let input: unknown;
    try {
      input = fromWire(await req.arrayBuffer());
    } catch {
      return refuse(refusal('unreadable-request'), 400);
    }
    return respond(await dispatch(req.param('name'), input));
  });
  return app.route('/', files);
}
