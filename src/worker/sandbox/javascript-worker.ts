import { record } from '../../programs/javascript/harness.ts';

onmessage = ({ ports: [port] }) => {
  port.onmessage = ({ data }) =>
    record(JSON.parse(data), (items) => port.postMessage(JSON.stringify(items)));
  // What a program leaves unhandled is no failure of the sandbox.
  onunhandledrejection = (event) => event.preventDefault();
  postMessage(null);
};
