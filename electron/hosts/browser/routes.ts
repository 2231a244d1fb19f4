import type { HttpBindings } from '@hono/node-server';
import { Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { Answer } from '../../../core/api/contract.ts';
import { fromWire, HTTP_PATHS, SECRET_HEADER, secretIn, toWire, WIRE_TYPE } from '../../../core/api/http.ts';
import { inputLimit, tooLarge } from '../../../core/api/input-limit.ts';
import { type Refusal, refusal } from '../../../core/refusal.ts';
import type { Dispatch } from '../../dispatch.ts';
import { closedPage } from './closed-page.ts';
import { isOwnHost, isOwnPage } from './own-page.ts';
import type { Secret } from './secret.ts';

type OnNode = { Bindings: HttpBindings };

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

const holdersOf =
  (secret: Secret): MiddlewareHandler<OnNode> =>
  async ({ req, env }, next) =>
    secret.admits(env.incoming, req.header(SECRET_HEADER)) ? next() : refuse(refusal('wrong-secret'), 401);

export function createRoutes(dispatch: Dispatch, files: Hono, secret: Secret): Hono<OnNode> {
  const app = new Hono<OnNode>();
  app.use(ownHostOnly);
  app.post(`${HTTP_PATHS.proof}/:challenge`, ownPageOnly, ({ req, env, body }) =>
    body(secret.proof(env.incoming, req.param('challenge'))),
  );
  app.post(`${HTTP_PATHS.calls}/:name`, ownPageOnly, holdersOf(secret), withinLimit, async ({ req }) => {
    let input: unknown;
    try {
      input = fromWire(await req.arrayBuffer());
    } catch {
      return refuse(refusal('unreadable-request'), 400);
    }
    return respond(await dispatch(req.param('name'), input));
  });
  // The app's code is the same for everyone, and holds nothing of the club.
  app.get('/assets/*', ({ req }) => files.fetch(req.raw));
  app.get('*', ({ req, env, html }) =>
    secret.admits(env.incoming, secretIn({ pathname: req.path })) ? files.request('/') : html(closedPage(), 403),
  );
  return app;
}
