/** The part of a `Backend` that exists only with a server: who the guest is, across their devices. */
import type { components } from './schema';

type Schemas = components['schemas'];

export type Belongings = Schemas['Belongings'];
export type LinkOffer = Schemas['LinkOffer'];
export type ListedDevice = Schemas['ListedDevice'];
export type MyDetails = Schemas['MyDetails'];
export type PersonalLink = Schemas['PersonalLink'];

/** After a call that changes who this device is, `guest.get` tells who that is now. */
export interface PersonApi {
  /** `unsent` counts the values of progress that the server has had no room for, or could not be sent. */
  details(): Promise<MyDetails & { unsent: number }>;
  /** It is made if there is none. One that `renews` it ends the old one. */
  link(renews: boolean): Promise<PersonalLink>;
  /** Whose a link is, and what this device has now. It changes nothing. */
  lookAt(key: string): Promise<LinkOffer>;
  /** With `brings`, what this device has now is the same person's. Resolves to how many tables could not come along. */
  signIn(key: string, brings: boolean): Promise<number>;
  /** Goes on as another of the guests who are signed in on this device. */
  switchTo(id: string): Promise<unknown>;
  /** This device, the one with an id, or all the others. */
  signOut(which: 'this' | 'others' | { id: string }): Promise<unknown>;
  /** The address of the file with all that the server has about the guest. */
  downloadUrl(): string;
  delete(): Promise<unknown>;
}
