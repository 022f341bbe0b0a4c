import { requestOnce } from "../../net/api";

/** The server's answer, unless it fails, or the device has had its own for `patience` milliseconds from the start. */
export function preferServer<T>(path: string, body: object, own: Promise<T>, patience: number): Promise<T> {
  if (!navigator.onLine) return own;
  const late = new Promise((resolve) => setTimeout(resolve, patience)).then(() => own);
  return Promise.race([requestOnce<T>(`device/${path}`, body).catch(() => own), late]);
}
