import { emitEvent } from "../../shared/static/events.js";
import { callAsLearner } from "../../shared/static/identity.js";
import { recordConversation } from "../../shared/static/navigation.js";
import { Tab } from "../../shared/static/tab.js";
import { WordCard } from "../../shared/static/word_card.js";
import { Call } from "./call.js";
import { CoachingLoader } from "./coaching.js";
import { CommandQueue, opensConversation } from "./command_queue.js";
import { Composer } from "./composer.js";
import { ConversationView, getTurnPosition, isReportOpen, loadSavedConversation } from "./conversation_view.js";
import { Exercise } from "./exercise.js";
import { Gallery } from "./gallery.js";
import { LongTurnTimer } from "./long_turn.js";
import { PolledPlayback, PushedPlayback, playLine } from "./playback.js";
import { getFeedbackMode } from "./preferences.js";

/** Whether `command` leaves the scroll position, an edit and the report as they are. */
function updatesInPlace(command) {
  return command.action === "feedback" || command.action === "dismiss";
}

/** Coordinates the parts of the talk tab around each command and its response. */
export class TalkController {
  #conversationView;
  #coaching;
  #earlyPlayback = null;

  constructor(component) {
    const tab = new Tab("talk", component, {
      onRecording: (recording) =>
        this.exercise.isOpen
          ? this.exercise.submitAttempt({ recording })
          : this.commands.enqueueCommand({ action: "say", recording }),
      onPartialRecording: (recording, start) =>
        tab.server.transcribe_partial({ saved: this.view.saved, recording, start }),
      onOpen: () => (this.view ? this.#conversationView.scrollToLatest() : this.gallery.refresh()),
    });
    this.tab = tab;
    this.#conversationView = new ConversationView(tab);
    this.#coaching = new CoachingLoader(
      tab,
      this.#conversationView,
      () => tab.phase === "waiting" && !this.exercise.isOpen,
    );
    this.composer = new Composer(tab);
    this.wordCard = new WordCard(tab);
    this.exercise = new Exercise(tab);
    this.longTurn = new LongTurnTimer(tab);
    this.gallery = new Gallery(tab, (options) => this.startScene(options));
    this.commands = new CommandQueue(tab, component, {
      onSend: (command) => this.#prepareCommand(command),
      onResponse: (response, command) => this.#handleResponse(response, command),
      onFailure: () => this.#handleFailure(),
    });
    this.call = new Call(tab, {
      getView: () => (this.view && !this.view.ended && tab.isOpen ? this.view : null),
      isPaused: () =>
        tab.phase !== "ready" ||
        this.exercise.isOpen ||
        this.longTurn.isActive ||
        this.composer.isEditing ||
        tab.query(".ask-coach:popover-open") !== null,
      onTurn: (response) => {
        this.commands.discardUnconfirmed();
        this.#handleResponse(response, { action: "say" });
      },
      onEarlyClause: (sound) => {
        this.#earlyPlayback ??= new PushedPlayback(tab);
        if (this.#earlyPlayback instanceof PushedPlayback) this.#earlyPlayback.addClause(sound);
      },
      onTurnDiscarded: () => this.#cancelCallPlayback(),
      onFalseInterruption: () => this.playLine(this.view.turns),
    });
  }

  get view() {
    return this.#conversationView.current;
  }

  /** Restores the state before a reload, and completes a command that the reload interrupted. */
  restoreConversation() {
    if (!loadSavedConversation()) this.leaveConversation({ replace: true });
    else if (!this.commands.retryUnconfirmed())
      this.commands.enqueueCommand({ action: "show", show_report: isReportOpen() });
  }

  startScene({ scene, level, topic, assignment }) {
    this.commands.enqueueCommand({ action: "start", scene, level, topic, assignment, mode: getFeedbackMode() });
  }

  /** Shows the gallery. With `replace`, it replaces the current history entry. */
  leaveConversation({ replace = false } = {}) {
    this.tab.speaker.stop();
    this.tab.discardRecording();
    this.tab.showNotice(null);
    this.wordCard.close();
    this.exercise.close();
    this.composer.clearDraft();
    this.commands.discardUnconfirmed();
    // A conversation without turns is not stored, so Back could not reopen it.
    recordConversation(null, { replace: replace || !this.view?.turns });
    this.#showView(null);
  }

  /** Plays the character's line `lineNumber`, and resolves to whether playback completed. */
  playLine(lineNumber, options) {
    const { view } = this;
    // Coaching competes with speech synthesis for the processor, so it waits.
    return playLine(this.tab, view, lineNumber, { ...options, onSynthesized: () => this.#coaching.loadCoaching(view) });
  }

  /** Opens an exercise on the turn that contains `element`. `options` are those of `Exercise.open`. */
  openExercise(serverFunction, element, options) {
    const { view } = this;
    this.composer.endEdit();
    const isStillNeeded = () => this.view === view && this.tab.phase !== "waiting";
    this.exercise.open(
      serverFunction,
      { saved: view.saved, ...getTurnPosition(element) },
      { isStillNeeded, ...options },
    );
  }

  #prepareCommand(command) {
    this.wordCard.close();
    this.exercise.close();
    if (!updatesInPlace(command)) this.#conversationView.scrollToLatest();
    this.#cancelCallPlayback();
    this.#earlyPlayback = command.action === "say" ? new PolledPlayback(this.tab) : null;
    return { show_report: updatesInPlace(command) && isReportOpen(), stream_id: this.#earlyPlayback?.streamId };
  }

  #cancelCallPlayback() {
    if (!(this.#earlyPlayback instanceof PushedPlayback)) return;
    this.#earlyPlayback.cancel();
    this.#earlyPlayback = null;
  }

  #handleFailure() {
    this.#earlyPlayback?.cancel();
    this.#earlyPlayback = null;
    if (!this.view) this.tab.root.dataset.screen = "gallery";
    this.#conversationView.renderFeedbackMode();
  }

  #handleResponse({ view, firstClause, problem }, command) {
    const earlyPlayback = this.#earlyPlayback;
    this.#earlyPlayback = null;
    // A conversation that cannot be opened leaves the current one as it is.
    if (view) this.#showView(view);
    else if (!opensConversation(command)) this.leaveConversation({ replace: true });
    if (firstClause && this.tab.isOpen) {
      this.playLine(view.turns, { firstClause, earlyPlayback }).then(
        (isComplete) => isComplete && this.#offerRepetition(view),
      );
    } else if (this.view) {
      this.#coaching.loadCoaching(this.view);
    }
    earlyPlayback?.cancel();
    if (problem) this.tab.showMessage(problem);
    if (updatesInPlace(command)) return;
    if (!problem && command.action === "say" && command.text === this.composer.text) this.composer.clearDraft();
    // An edit persists through the "show" that follows a reload.
    if (!problem && (command.action !== "show" || command.show_report)) this.composer.endEdit();
    this.#conversationView.scrollToLatest();
  }

  #showView(view) {
    const previous = this.view;
    if (previous?.id !== view?.id) {
      // Closing waits for the coach, so it is not awaited.
      if (previous) callAsLearner(this.tab.server.close_conversation, { saved: previous.saved }).catch(() => {});
      if (view) recordConversation(view.id);
    }
    this.#conversationView.render(view);
    this.longTurn.update(view);
    this.call.synchronize();
    emitEvent("changed", { isUrgent: !view || view.ended });
    if (!view) this.gallery.refresh();
  }

  /** Opens the coach's repetition exercise for the last line, unless the learner has started something else. */
  async #offerRepetition(view) {
    await this.#coaching.loadCoaching(view);
    const { tab } = this;
    const isIdle = () =>
      this.view === view &&
      tab.isOpen &&
      tab.phase === "ready" &&
      !this.composer.text &&
      !this.exercise.isOpen &&
      !tab.query(":popover-open");
    const correction = tab.query(`.learner[data-index="${view.turns - 1}"] [data-manner=step_in]`);
    if (!correction || view.ended || this.call.isActive || !isIdle()) return;
    // The character's line is replayed afterwards, to restore the context.
    const onCorrect = () => tab.isOpen && this.playLine(view.turns);
    this.openExercise(tab.server.repeat_correction, correction, { isStillNeeded: isIdle, onCorrect });
  }
}
