// The handlers of the talk tab's buttons, by `data-action`.

import { downloadText } from "../../shared/static/files.js";
import { callAsLearner } from "../../shared/static/identity.js";
import { getLanguage } from "../../shared/static/language.js";
import { openTab } from "../../shared/static/navigation.js";
import { CoachDialog, showRephrasing } from "./ask_coach.js";
import { getLineText, getOccurrenceIndex, getTurnPosition } from "./conversation_view.js";

const COMMANDS_WITHOUT_ARGUMENTS = ["hint", "again", "slower", "undo", "ease", "finish", "continue"];

function toggleAriaState(button, attribute) {
  const isOn = button.getAttribute(attribute) !== "true";
  button.setAttribute(attribute, isOn);
  return isOn;
}

function revealLine(button) {
  button.closest(".line").classList.add("revealed");
}

async function toggleTranslation({ tab, view }, button) {
  if (!toggleAriaState(button, "aria-pressed")) return;
  revealLine(button);
  const translation = button.closest(".line").querySelector(".translation");
  if (translation.innerHTML || translation.ariaBusy) return;
  const line = getLineText(button);
  translation.ariaBusy = "true";
  const response = await tab.awaitResponse(tab.server.translate_line({ saved: view.saved, line }));
  translation.ariaBusy = null;
  // The element may have been morphed into another line during the request.
  if (!response || !button.isConnected || getLineText(button) !== line)
    return button.setAttribute("aria-pressed", false);
  translation.innerHTML = response.html;
  translation.scrollIntoView({ block: "nearest" });
}

async function downloadReport({ tab, view }, button) {
  button.disabled = true;
  const file = await tab.awaitResponse(tab.server.export_report({ saved: view.saved, language: getLanguage() }));
  button.disabled = false;
  if (file) downloadText(file.html, file.name, "text/html");
}

function openWordCard({ tab, view, wordCard }, button, serverFunction, data) {
  const request = tab.awaitResponse(callAsLearner(serverFunction, { saved: view.saved, ...data }));
  wordCard.open(
    button,
    request.then((response) => response?.card),
  );
}

export function bindActions(controller) {
  const { tab, commands, composer, exercise, gallery } = controller;
  const { server } = tab;
  const coachDialog = new CoachDialog(controller);

  const immediateActions = {
    call: () => controller.call.toggle(),
    author: () => openTab("author"),
    community: (button) => openTab("community", { offerId: button.dataset.offerId }),
    openCourse: () => openTab("today"),
    offerRecovery: () => openTab("progress", { focus: "[data-action=saveRecoveryFile]" }),
    reveal: revealLine,
    translate: (button) => toggleTranslation(controller, button),
    // biome-ignore lint/performance/useDomNodeTextContent: the button holds both languages, and CSS hides one.
    askCoach: (button) => coachDialog.askQuestion(button.innerText),
    rephrase: (button) => showRephrasing(controller, button),
    task: (button) => toggleAriaState(button, "aria-expanded"),
  };

  const actions = {
    ...Object.fromEntries(
      COMMANDS_WITHOUT_ARGUMENTS.map((action) => [action, () => commands.enqueueCommand({ action })]),
    ),
    start: (button) => controller.startScene({ level: gallery.level, ...button.dataset }),
    open: (button) => commands.enqueueCommand({ action: "open", id: button.dataset.id }),
    replayFrom: (button) => commands.enqueueCommand({ action: "replay", index: button.dataset.index }),
    retryCommand: () => commands.retryUnconfirmed(),
    useEstimate: () => gallery.chooseLevel(null),
    leave: () => controller.leaveConversation(),
    // This shows the report first, and leaves the conversation unfinished, so that an accidental tap loses nothing.
    back() {
      if (controller.view.turns && !controller.view.ended)
        commands.enqueueCommand({ action: "show", show_report: true });
      else controller.leaveConversation();
    },
    send() {
      const { text, isEditing } = composer;
      if (!text.trim()) return;
      if (exercise.isOpen) exercise.submitAttempt({ text });
      else commands.enqueueCommand({ action: isEditing ? "edit" : "say", text });
    },
    replay(button) {
      const line = button.closest(".line");
      const isAudible = line.classList.contains("playing") && tab.query("[data-action=unblock]").hidden;
      if (isAudible) tab.speaker.stop();
      else if (tab.phase === "ready") controller.playLine(Number(line.dataset.line));
    },
    word: (button) =>
      openWordCard(controller, button, server.get_scored_word, {
        ...getTurnPosition(button),
        word_index: button.dataset.wordIndex,
      }),
    lookUp: (button) =>
      openWordCard(controller, button, server.look_up_word, {
        word: button.textContent,
        line: getLineText(button),
        occurrence: getOccurrenceIndex(button),
      }),
    retry: (button) => controller.openExercise(server.retry_line, button),
    repeat: (button) => controller.openExercise(server.repeat_correction, button),
    speakNow: () => controller.longTurn.startSpeaking(),
    endExercise: () => exercise.close(),
    reject: (button) => commands.enqueueCommand({ action: "dismiss", ...getTurnPosition(button) }),
    download: (button) => downloadReport(controller, button),
    edit(button) {
      tab.discardRecording();
      exercise.close();
      composer.startEdit(getLineText(button));
      tab.textBox.focus();
    },
    cancelEdit: () => composer.endEdit(),
  };

  function onEscape() {
    // The browser closes an open popover, and what is behind it stays open.
    if (tab.query(":popover-open")) return;
    exercise.close();
    composer.endEdit();
  }

  tab.bindActions({ immediateActions, actions, onEnter: actions.send, onEscape });
}
