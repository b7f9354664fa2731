// Not a module, since a browser won't load one from a page opened as a file.
{
  const button = document.getElementById("replay");
  const steps = [...document.querySelectorAll(".step")];
  if (button) {
    button.hidden = false;
    button.onclick = () => {
      if (!steps.some((step) => step.hidden)) for (const step of steps) step.hidden = true;
      const next = steps.find((step) => step.hidden);
      next.hidden = false;
      next.after(button);
      button.textContent = next === steps.at(-1) ? "Replay it again" : "Next";
      button.focus();
    };
  }
}
