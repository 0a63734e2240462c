// One end of the line between the page and a Web Worker: the other half of internal/job/crew/port_js.go.
import { bytesAt, memoryInUse } from "./kernel.js";

/** @typedef {{ kind: number, content: Uint8Array, memory: number }} Packet memory is the sender's, in bytes */

/**
 * @param {MessagePort} line
 * @param {() => void} wake hears that a packet has arrived
 * @param {() => void} close
 */
export function createPort(line, wake, close) {
  /** @type {Packet[]} */
  const inbox = [];
  let othersMemory = 0;

  /** @param {Packet} packet */
  function receive(packet) {
    inbox.push(packet);
    othersMemory = packet.memory;
    wake();
  }

  line.onmessage = (event) => receive(event.data);
  return {
    receive,
    othersMemory: () => othersMemory,
    /**
     * @param {number} kind
     * @param {number} address in Go's memory
     * @param {number} length
     */
    post(kind, address, length) {
      const content = bytesAt(address, length).slice();
      line.postMessage({ kind, content, memory: memoryInUse() }, [content.buffer]);
    },
    /** Returns the size of the oldest packet, or -1 if there is none. */
    size: () => inbox[0]?.content.length ?? -1,
    kind: () => inbox[0].kind,
    /**
     * @param {number} address in Go's memory
     * @param {number} room
     */
    take(address, room) {
      const [{ content }] = inbox.splice(0, 1);
      bytesAt(address, room).set(content.subarray(0, room));
    },
    close() {
      line.close();
      inbox.length = 0;
      close();
    },
  };
}
