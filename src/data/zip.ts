import { type FileHandle, open } from "node:fs/promises";
import { inflateRawSync } from "node:zlib";
import { decompress } from "fzstd";
import { InputError } from "../errors.js";
import { LIMITS } from "./limits.js";

interface Member {
  method: number;
  size: number;
  packedSize: number;
  offset: number;
}

const END_MARK = Buffer.from("PK\x05\x06", "latin1");
const ZIP64_END_MARK = Buffer.from("PK\x06\x06", "latin1");
/** The end record may be followed by a comment of 64 kB. */
const TAIL_BYTES = 66_000;
/** Stands for a number that is in the member's ZIP64 field. */
const OVERFLOWED = 0xffff_ffff;

const UNPACKERS: Record<number, (packed: Buffer, size: number) => Uint8Array> = {
  0: (packed) => packed,
  8: (packed, size) => inflateRawSync(packed, { maxOutputLength: size + 1 }),
  93: (packed) => decompress(packed),
};

async function bytesAt(file: FileHandle, position: number, length: number): Promise<Buffer> {
  return (await file.read(Buffer.alloc(length), 0, length, position)).buffer;
}

async function directoryOf(file: FileHandle): Promise<Buffer | undefined> {
  const { size } = await file.stat();
  const tail = await bytesAt(file, Math.max(0, size - TAIL_BYTES), Math.min(size, TAIL_BYTES));
  const end = tail.lastIndexOf(END_MARK);
  if (end < 0) return undefined;
  const end64 = tail.subarray(Math.max(0, end - 76), end);
  const [length, start] = end64.subarray(0, 4).equals(ZIP64_END_MARK)
    ? [Number(end64.readBigUInt64LE(40)), Number(end64.readBigUInt64LE(48))]
    : [tail.readUInt32LE(end + 12), tail.readUInt32LE(end + 16)];
  return start + length <= size ? bytesAt(file, start, length) : undefined;
}

/** Of two members with one name, the later counts. */
function membersIn(directory: Buffer): Map<string, Member> {
  const members = new Map<string, Member>();
  for (let at = 0; at < directory.length; ) {
    const nameEnd = at + 46 + directory.readUInt16LE(at + 28);
    const fieldsEnd = nameEnd + directory.readUInt16LE(at + 30);
    let field = nameEnd;
    while (field + 4 <= fieldsEnd && directory.readUInt16LE(field) !== 1)
      field += 4 + directory.readUInt16LE(field + 2);
    let overflows = 0;
    const read = (place: number): number => {
      const value = directory.readUInt32LE(at + place);
      return value === OVERFLOWED ? Number(directory.readBigUInt64LE(field + 4 + 8 * overflows++)) : value;
    };
    // Values that overflow stand in the further field in this order.
    const size = read(24);
    const packedSize = read(20);
    const offset = read(42);
    const method = directory.readUInt16LE(at + 10);
    members.set(directory.toString("utf8", at + 46, nameEnd), { method, size, packedSize, offset });
    at = fieldsEnd + directory.readUInt16LE(at + 32);
  }
  return members;
}

/** Reads a ZIP archive one member at a time. The usual libraries refuse members that are packed with zstd. */
export class ZipArchive {
  private constructor(
    private readonly path: string,
    private readonly file: FileHandle,
    private readonly members: Map<string, Member>,
  ) {}

  /** `kind` says what the file should be, such as "an xlsx workbook". */
  static async open(path: string, kind: string): Promise<ZipArchive> {
    const file = await open(path);
    try {
      const directory = await directoryOf(file);
      if (!directory) throw new InputError(`${path}: the file is not ${kind}, or is cut off or encrypted`);
      return new ZipArchive(path, file, membersIn(directory));
    } catch (error) {
      await file.close();
      throw error;
    }
  }

  get names(): string[] {
    return [...this.members.keys()];
  }

  /** Undefined when there is no such member. */
  async text(name: string): Promise<string | undefined> {
    const member = this.members.get(name);
    if (!member) return undefined;
    const { method, size, packedSize, offset } = member;
    const unpack = UNPACKERS[method];
    if (!unpack) throw new InputError(`${this.path}: ${name} is packed with neither deflate nor zstd`);
    if (Math.max(size, packedSize) > LIMITS.unpackedMegabytes * 1e6)
      throw new InputError(
        `${this.path}: ${name} unpacks to over the limit of ${LIMITS.unpackedMegabytes} MB`,
      );
    const header = await bytesAt(this.file, offset, 30);
    const start = offset + 30 + header.readUInt16LE(26) + header.readUInt16LE(28);
    return new TextDecoder().decode(unpack(await bytesAt(this.file, start, packedSize), size));
  }

  close(): Promise<void> {
    return this.file.close();
  }
}
