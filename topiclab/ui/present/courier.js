export default function ({ data, parentElement, setStateValue }) {
  window.topiclabCourier = { data, root: parentElement, send: setStateValue };
  window.topiclabBoard?.collect();
}
