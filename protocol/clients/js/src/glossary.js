/** @import { Cursor } from './cursor.js' */
/** @import { ServerMessage } from './messages.js' */

/** @typedef {'team' | 'ability' | 'kind' | 'prop-kind' | 'cell-kind' | 'light-kind' | 'status-kind'} Table */

/** The names that one connection has been told of, by the indexes that its binary frames use. */
export class Glossary {
  /** @type {Record<Table, string[]>} */
  #names = { team: [], ability: [], kind: [], 'prop-kind': [], 'cell-kind': [], 'light-kind': [], 'status-kind': [] };

  /** @param {ServerMessage} message any that gives no names is passed over */
  learn(message) {
    switch (message.type) {
      case 'welcome':
        this.#names.team = message.teams.map((team) => team.name);
        return;
      case 'kind':
        this.#names.kind[message.index] = message.name;
        for (const { index, name } of message.abilities) this.#names.ability[index] = name;
        return;
      case 'prop-kind':
      case 'cell-kind':
      case 'light-kind':
      case 'status-kind':
        this.#names[message.type][message.index] = message.name;
    }
  }

  /**
   * @param {Table} table
   * @param {Cursor} cursor at an index
   */
  read(table, cursor) {
    const index = cursor.varint();
    const name = this.#names[table][index];
    if (name === undefined) throw new Error(`${table} ${index} has not been described`);
    return name;
  }
}
