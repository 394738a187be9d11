export { goToNewTable, playNow, startAgainstBots } from '../common/new-table';
