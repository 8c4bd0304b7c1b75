import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { BRAND } from '../../../contract/brand';
import { chipColors } from '../../../contract/color';
import type { Company } from '../../../contract/company';
import { isObject } from '../../../contract/envelope';
import { customerLanguageOf, type CustomerLanguage } from '../../../contract/label';
import { escapeMarkup } from '../../../contract/markup';
import { PATHS } from '../../../contract/paths';
import { mailTexts } from '../../../i18n/mail';
import type { Reader } from '../../records/core/reader';
import type { Refusal } from '../../refusal';
import { readCompany } from './settings';
import { errorResponse, sendError, startErrorReply } from '../../http/errors';
import type { Route } from '../../http/route';

interface Notice {
  heading: string;
  text: string;
  /** A link, or with `isPost` a button that posts to the address. */
  action: { label: string; address: string; isPost?: boolean };
}

/** Returns the language that a visitor's address asks for with `lang`. */
export function askedLanguage({ query }: FastifyRequest): CustomerLanguage {
  return customerLanguageOf(isObject(query) && query.lang) ?? 'en';
}

/** Sends a small page that needs neither scripts nor the built site, for API addresses that visitors open. */
export function sendNotice(
  reply: FastifyReply,
  company: Company,
  { heading, text, action }: Notice,
): FastifyReply {
  const { backgroundColor, color } = chipColors(company.color);
  const style = `display:inline-block;padding:12px 20px;border:0;border-radius:8px;background:${backgroundColor};color:${color};font:inherit;font-weight:700;text-decoration:none`;
  const address = escapeMarkup(action.address);
  const label = escapeMarkup(action.label);
  const control = action.isPost
    ? `<form method="post" action="${address}"><button style="${style}">${label}</button></form>`
    : `<a href="${address}" style="${style}">${label}</a>`;

  return reply.type('text/html; charset=utf-8').send(
    `<!doctype html><html lang="${askedLanguage(reply.request)}"><meta name="viewport" content="width=device-width"><meta name="robots" content="noindex">
<title>${escapeMarkup(`${heading} · ${company.name}`)}</title><link rel="icon" href="${escapeMarkup(company.icon)}">
<body style="margin:0;min-height:100vh;display:grid;place-items:center;background:${BRAND.navy};font:1rem/1.5 system-ui,sans-serif">
<main style="max-width:360px;margin:16px;padding:32px;border-radius:16px;background:#fff;color:${BRAND.navy};overflow-wrap:anywhere">
<img src="${escapeMarkup(company.icon)}" alt="${escapeMarkup(company.name)}" style="display:block;height:40px;max-width:100%;object-fit:contain">
<h1 style="font-size:1.5rem;line-height:1.25">${escapeMarkup(heading)}</h1><p>${escapeMarkup(text)}</p>${control}</main></html>`,
  );
}

/** Returns an error handler that sends a page to a browser, and the usual envelope to any other client. */
export function errorsAsPage(reader: Reader) {
  return async (error: FastifyError | Refusal, request: FastifyRequest, reply: FastifyReply) => {
    if (!request.headers.accept?.includes('text/html')) return sendError(error, request, reply);
    const { status, message } = errorResponse(error, request);
    const texts = mailTexts(askedLanguage(request));
    const notice =
      status === 400 || status === 404
        ? {
            heading: texts.brokenLink,
            text: texts.askForNewLink,
          }
        : { heading: texts.tryAgain, text: message };
    return sendNotice(startErrorReply(reply, error, status), await readCompany(reader), {
      ...notice,
      action: { label: texts.trackAny, address: PATHS.trackingSearch },
    });
  };
}

/** Returns a mapper for `routes.map` that makes a route send its errors to a browser as a page. */
export function withErrorPage(reader: Reader) {
  return (route: Route): Route => ({ ...route, errorHandler: errorsAsPage(reader) });
}
