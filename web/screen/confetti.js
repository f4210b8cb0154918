import { html, symbol } from "./dom.js";

export function confetti() {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const pieces = Array.from({ length: 36 }, (_, index) => {
    const piece = html("i", { "data-seat": (index % 4) + 1 }, symbol(`suit-${"SHDC"[index % 4]}`));
    piece.style.left = `${(index * 100) / 36}%`;
    return piece;
  });
  const shower = html("div", { class: "confetti" }, ...pieces);
  document.querySelector(".confetti")?.remove();
  document.body.append(shower);
  const falls = pieces.map((piece) => {
    const landing = `translate(${Math.random() * 20 - 10}vw, 110vh) rotate(${Math.random() * 4 - 2}turn)`;
    const timing = { duration: 1500 + Math.random() * 900, delay: Math.random() * 600 };
    return piece.animate({ transform: ["none", landing] }, { ...timing, easing: "ease-in" })
      .finished;
  });
  Promise.allSettled(falls).then(() => shower.remove());
}
