import { record } from '../../debugger/record/javascript/harness.ts';
import { guardMemory } from './memory-guard.ts';

guardMemory();

onmessage = ({ ports: [port] }) => {
  port.onmessage = ({ data }) =>
    record(JSON.parse(data), (items) => port.postMessage(JSON.stringify(items)));
  // What a program leaves unhandled is no failure of the sandbox.
  onunhandledrejection = (event) => event.preventDefault();
  postMessage(null);
};
