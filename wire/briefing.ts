/** What the host tells teams and officials. Any part may be empty. */
export interface Briefing {
  text: string;
  /** Where to meet. */
  place: string;
  phone: string;
}

/** As it is dialled. "+351 (0) 21 000" is written with a zero that is only dialled at home. */
export const dialled = (phone: string): string => phone.replace(/(\+\d+\W*)\(0\)/, "$1").replace(/[^\d+]/g, "");

/** A number copied from a phone's contacts comes wrapped in direction marks. */
export const isPhone = (phone: string): boolean =>
  /^[\d\s+()./\p{Pd}\p{Cf}]*$/u.test(phone) && /^\+?\d{3,17}$/.test(dialled(phone));
