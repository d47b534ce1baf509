import { locale } from "../../ui/i18n/language";

const MONDAY = 1;

export const written = (day: string, parts: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString(locale, { ...parts, timeZone: "UTC" });

type WeekInfo = { firstDay: number };

/** By the reader's region, since English has both. Not every browser knows. */
export function firstWeekday(): number {
  const region: Intl.Locale & { weekInfo?: WeekInfo; getWeekInfo?: () => WeekInfo } =
    new Intl.Locale(locale);
  return (region.getWeekInfo?.() ?? region.weekInfo)?.firstDay ?? MONDAY;
}
