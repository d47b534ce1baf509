import { locale } from "../../../ui/i18n/language";

export function sizeOf(bytes: number): string {
  const [unit, size] = bytes < 1e9 ? ["megabyte", bytes / 1e6] : ["gigabyte", bytes / 1e9];
  const digits = size < 10 ? 1 : 0;
  return size.toLocaleString(locale, { style: "unit", unit, maximumFractionDigits: digits });
}

export const dayOf = (time: number): string =>
  new Date(time * 1000).toLocaleDateString(locale, { dateStyle: "long" });

export const timeOf = (time: number): string =>
  new Date(time * 1000).toLocaleString(locale, { dateStyle: "long", timeStyle: "short" });
