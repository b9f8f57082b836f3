/** @import { TableInfo } from "../protocol.js" */

/** Whether every person plays on this device. @param {Pick<TableInfo, "seats">} table */
export const isAlone = (table) => table.seats.every((seat) => seat.bot || seat.mine);

/** Nothing has happened there, and nobody waits: the green button gives just as much. @param {TableInfo} table */
export const isEmpty = (table) => table.card_no === 0 && isAlone(table);
