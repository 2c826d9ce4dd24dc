// The key `w`: a web view on the same desk, which is loaded when it is first asked for.
import { messageOf } from '../../shared/user-error';
import type { Desk } from './desk';

interface Server {
  readonly address: string;
  /** Says whether there was a program to open it with. */
  openBrowser(): Promise<boolean>;
  close(): Promise<void>;
}

export type StartServer = (desk: Desk) => Promise<Server>;

export class WebDoor {
  address?: string;
  /** Why the server could not start. */
  fault?: string;
  private starting?: Promise<Server | undefined>;
  private isClosed = false;

  constructor(
    private readonly desk: Desk,
    private readonly startServer: StartServer,
    private readonly opensBrowser: boolean,
  ) {}

  async open(): Promise<void> {
    this.fault = undefined;
    const server = await (this.starting ??= this.start());
    // After a fault, the next press tries again.
    if (!server) this.starting = undefined;
    if (this.isClosed) return;
    this.address = server?.address;
    this.desk.emit('news');
    if (this.opensBrowser) await server?.openBrowser();
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await (await this.starting)?.close();
  }

  private async start(): Promise<Server | undefined> {
    try {
      return await this.startServer(this.desk);
    } catch (error) {
      this.fault = messageOf(error);
      return undefined;
    }
  }
}
