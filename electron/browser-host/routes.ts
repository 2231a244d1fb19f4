import { randomBytes, timingSafeEqual } from 'node:crypto';
import { Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { Answer } from '../../core/api/contract.ts';
import { fromWire, HTTP_PATHS, SECRET_HEADER, toWire, WIRE_TYPE } from '../../core/api/http.ts';
import { FOREIGN_PAGE, inputLimit, tooLarge } from '../../core/api/transport.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Dispatch } from '../handlers/dispatch.ts';
import type { FileServer } from '../web/static-files.ts';
import { isOwnHost, isOwnPage } from './own-page.ts';

const FOREIGN = new Refusal(FOREIGN_PAGE.code, FOREIGN_PAGE.text);
const NO_SECRET = new Refusal('wrong-secret', {
  en: 'The request does not carry this run’s secret.',
  de: 'Der Anfrage fehlt der Schlüssel dieses Programmstarts.',
});
const UNREADABLE = new Refusal('unreadable-request', {
  en: 'The request’s body is not MessagePack.',
  de: 'Der Inhalt der Anfrage ist kein MessagePack.',
});

const respond = (answer: Answer, status = 200): Response =>
  new Response(toWire(answer), { status, headers: { 'content-type': WIRE_TYPE } });

const refuse = (refusal: Refusal, status: number): Response =>
  respond({ ok: false, refusal: refusal.toData() }, status);

const ownHostOnly: MiddlewareHandler = async ({ req }, next) =>
  isOwnHost(req.header('host')) ? next() : refuse(FOREIGN, 403);

const ownPageOnly: MiddlewareHandler = async ({ req }, next) =>
  isOwnPage(req.header('host'), req.header('origin')) ? next() : refuse(FOREIGN, 403);

const withinLimit: MiddlewareHandler = (context, next) => {
  const maxSize = inputLimit(context.req.param('name') ?? '');
  return bodyLimit({ maxSize, onError: () => refuse(tooLarge(maxSize), 413) })(context, next);
};

function holdersOf(secret: string): MiddlewareHandler {
  const expected = Buffer.from(secret);
  return async ({ req }, next) => {
    const given = Buffer.from(req.header(SECRET_HEADER) ?? '');
    return given.length === expected.length && timingSafeEqual(given, expected) ? next() : refuse(NO_SECRET, 401);
  };
}

export function createRoutes(dispatch: Dispatch, files: FileServer): Hono {
  const secret = randomBytes(32).toString('base64url');
  const app = new Hono();
  app.use(ownHostOnly);
  app.post(HTTP_PATHS.secret, ownPageOnly, (context) => context.text(secret));
  app.post(`${HTTP_PATHS.calls}/:name`, ownPageOnly, holdersOf(secret), withinLimit, async ({ req }) => {
    let input: unknown;
    try {
      input = fromWire(await req.arrayBuffer());
    } catch {
      return refuse(UNREADABLE, 400);
    }
    return respond(await dispatch(req.param('name'), input));
  });
  app.get('*', ({ req }) => files(req.raw));
  return app;
}
