if (!window.greenroomLoaded) {
  window.greenroomLoaded = new Promise((resolve) => {
    const script = document.createElement("script");
    script.src = "$base_url/bridge.js";
    script.onload = resolve;
    script.onerror = () => {
      window.greenroomLoaded = null;
      GetPlayer().SetVar("Eval_Error", "Greenroom could not be reached. Open this slide again.");
      GetPlayer().SetVar("Eval_Status", "error");
    };
    document.head.append(script);
  });
}
