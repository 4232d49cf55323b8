// Whether the page is still catching up with the user. If that takes long, a bar shows it.

let tasks = 0;

// Returns what the promise gives, and marks the page as busy until then.
export async function whileBusy(promise) {
  document.documentElement.classList.toggle("busy", ++tasks > 0);
  try {
    return await promise;
  } finally {
    document.documentElement.classList.toggle("busy", --tasks > 0);
  }
}
