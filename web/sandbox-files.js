// Part of the sandbox (see sandbox.js): the module fs. Any file that is read is
// the input, as solutions name it input.txt, example.txt, day17.txt and so on.

/** @param {Record<string, any>} node the input, and the parts of createNode that files need */
function createFiles({ input, loop, Buffer, Input, take, output, writeData }) {
  const isStandardInput = (path) => /^\.?\/?(dev\/stdin|dev\/fd\/0|proc\/self\/fd\/0)$/.test(path);
  /** What is left to read, by descriptor. */
  const readers = [take, undefined, undefined];

  function openToRead(path) {
    if (typeof path === "number") return path;
    return isStandardInput(path) ? 0 : readers.push(createReader(input)) - 1;
  }
  /** What goes to a file of the code's own is shown among its prints. */
  function openToWrite(path) {
    if (typeof path === "number") return path;
    return /(^|\/)(dev\/stdout|output\.txt)$/.test(path) ? 1 : 2;
  }
  const writeFileSync = (path, data) => void writeData(openToWrite(path), data);
  const statSync = () => ({ size: input.length, isFile: () => true });

  const fs = {
    openSync: (path, flags = "r") => (/^[wa]/.test(flags) ? openToWrite(path) : openToRead(path)),
    closeSync() {},
    existsSync: (path) => isStandardInput(path) || /(^|\/)input\.txt$/.test(path),
    statSync,
    fstatSync: statSync,
    readFileSync(path, options) {
      const text = readers[openToRead(path)]();
      return typeof options === "string" || options?.encoding ? text : Buffer.from(text);
    },
    readFile(path, ...rest) {
      const done = rest.pop();
      fs.promises.readFile(path, ...rest).then((data) => loop.schedule(() => done(null, data)), done);
    },
    readSync(fd, buffer, ...rest) {
      const options = typeof rest[0] === "object" ? rest[0] : { offset: rest[0], length: rest[1], position: rest[2] };
      const offset = options?.offset ?? 0;
      const length = options?.length ?? buffer.byteLength - offset;
      const position = Number(options?.position ?? -1);
      const bytes = Buffer.from(position < 0 ? readers[fd](length) : input.slice(position, position + length));
      new Uint8Array(buffer.buffer, buffer.byteOffset, buffer.byteLength).set(bytes, offset);
      return bytes.length;
    },
    createReadStream(path, options) {
      const stream = new Input(readers[openToRead(options?.fd ?? path)]);
      return stream.setEncoding(typeof options === "string" ? options : options?.encoding);
    },
    createWriteStream: (path, options) => output(openToWrite(options?.fd ?? path)),
    writeSync(fd, data, ...rest) {
      if (!(data instanceof Uint8Array)) return writeData(fd, data);
      const options = typeof rest[0] === "object" ? rest[0] : { offset: rest[0], length: rest[1] };
      const offset = options?.offset ?? 0;
      return writeData(fd, data.subarray(offset, offset + (options?.length ?? data.length)));
    },
    writeFileSync,
    appendFileSync: writeFileSync,
    promises: { readFile: async (path, options) => fs.readFileSync(path, options) },
  };
  return fs;
}
