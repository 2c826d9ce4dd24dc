// The address lasts from one start to the next, so that an open page finds its way back.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { UserError } from '../../shared/user-error';
import { stateFolder } from '../../student/state';

export const HOST = '127.0.0.1';

export interface Address {
  readonly port: number;
  readonly secret: string;
}

export async function listen(server: Server, dir: string, wanted?: number): Promise<Address> {
  const file = path.join(stateFolder(dir), 'web.json');
  const last = lastAddress(file);
  const tryPort = (port: number): Promise<unknown> => once(server.listen(port, HOST), 'listening');
  try {
    await tryPort(wanted ?? last?.port ?? 0);
  } catch (error) {
    if (wanted !== undefined) {
      const cause = Object(error).code === 'EADDRINUSE' ? 'is in use' : 'may not be used';
      throw new UserError(`Port ${wanted} ${cause}. Choose another, or leave --port out.`);
    }
    await tryPort(0);
  }
  const { port } = server.address() as AddressInfo;
  // Whatever has the old port now may have been sent the old secret.
  const address = { port, secret: port === last?.port ? last.secret : newSecret() };
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, JSON.stringify({ version: 1, ...address }), { mode: 0o600 });
  } catch {
    // On a read-only disk, each start has a new address.
  }
  return address;
}

function newSecret(): string {
  return randomBytes(16).toString('hex');
}

function lastAddress(file: string): Address | undefined {
  try {
    const { port, secret } = JSON.parse(fs.readFileSync(file, 'utf8'));
    return Number.isInteger(port) && /^[0-9a-f]{32}$/.test(secret) ? { port, secret } : undefined;
  } catch {
    return undefined;
  }
}
