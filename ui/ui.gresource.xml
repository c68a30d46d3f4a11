<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/snakewise/Snakewise">
    <file preprocess="xml-stripblanks">analysis/analysis-page.ui</file>
    <file preprocess="xml-stripblanks">analysis/banner.ui</file>
    <file preprocess="xml-stripblanks">analysis/line-row.ui</file>
    <file preprocess="xml-stripblanks">analysis/panel.ui</file>
    <file preprocess="xml-stripblanks">analysis/stage.ui</file>
    <file preprocess="xml-stripblanks">analysis/summary.ui</file>
    <file preprocess="xml-stripblanks">arcade/score-line.ui</file>
    <file preprocess="xml-stripblanks">browser/continue-card.ui</file>
    <file preprocess="xml-stripblanks">browser/level-card.ui</file>
    <file preprocess="xml-stripblanks">browser/level-list.ui</file>
    <file preprocess="xml-stripblanks">browser/pack-card.ui</file>
    <file preprocess="xml-stripblanks">browser/pack-page.ui</file>
    <file preprocess="xml-stripblanks">browser/short-item.ui</file>
    <file preprocess="xml-stripblanks">browser/statistics-page.ui</file>
    <file preprocess="xml-stripblanks">classic/classic-page.ui</file>
    <file preprocess="xml-stripblanks">classic/options-popover.ui</file>
    <file preprocess="xml-stripblanks">classic/panel.ui</file>
    <file preprocess="xml-stripblanks">classic/stage.ui</file>
    <file preprocess="xml-stripblanks">editor/arrange-page.ui</file>
    <file preprocess="xml-stripblanks">editor/canvas.ui</file>
    <file preprocess="xml-stripblanks">editor/check-row.ui</file>
    <file preprocess="xml-stripblanks">editor/checks-view.ui</file>
    <file preprocess="xml-stripblanks">editor/details-view.ui</file>
    <file preprocess="xml-stripblanks">editor/drafts-popover.ui</file>
    <file preprocess="xml-stripblanks">editor/editor-page.ui</file>
    <file preprocess="xml-stripblanks">editor/level-row.ui</file>
    <file preprocess="xml-stripblanks">editor/save-form.ui</file>
    <file preprocess="xml-stripblanks">editor/source-view.ui</file>
    <file preprocess="xml-stripblanks">editor/verdict-card.ui</file>
    <file preprocess="xml-stripblanks">editor/views.ui</file>
    <file preprocess="xml-stripblanks">generated/daily-page.ui</file>
    <file preprocess="xml-stripblanks">generated/preview.ui</file>
    <file preprocess="xml-stripblanks">generated/random-page.ui</file>
    <file preprocess="xml-stripblanks">help-page.ui</file>
    <file preprocess="xml-stripblanks">history.ui</file>
    <file preprocess="xml-stripblanks">home-page.ui</file>
    <file>icons/scalable/actions/sw-analysis-symbolic.svg</file>
    <file>icons/scalable/actions/sw-apple-symbolic.svg</file>
    <file>icons/scalable/actions/sw-autopilot-symbolic.svg</file>
    <file>icons/scalable/actions/sw-daily-symbolic.svg</file>
    <file>icons/scalable/actions/sw-down-symbolic.svg</file>
    <file>icons/scalable/actions/sw-editor-symbolic.svg</file>
    <file>icons/scalable/actions/sw-erase-symbolic.svg</file>
    <file>icons/scalable/actions/sw-hint-symbolic.svg</file>
    <file>icons/scalable/actions/sw-left-symbolic.svg</file>
    <file>icons/scalable/actions/sw-move-symbolic.svg</file>
    <file>icons/scalable/actions/sw-options-symbolic.svg</file>
    <file>icons/scalable/actions/sw-random-symbolic.svg</file>
    <file>icons/scalable/actions/sw-right-symbolic.svg</file>
    <file>icons/scalable/actions/sw-snake-symbolic.svg</file>
    <file>icons/scalable/actions/sw-spike-symbolic.svg</file>
    <file>icons/scalable/actions/sw-step-back-symbolic.svg</file>
    <file>icons/scalable/actions/sw-step-forward-symbolic.svg</file>
    <file>icons/scalable/actions/sw-steps-symbolic.svg</file>
    <file>icons/scalable/actions/sw-streak-symbolic.svg</file>
    <file>icons/scalable/actions/sw-trophy-symbolic.svg</file>
    <file>icons/scalable/actions/sw-up-symbolic.svg</file>
    <file>icons/scalable/actions/sw-wall-symbolic.svg</file>
    <file preprocess="xml-stripblanks">meadow/hud.ui</file>
    <file preprocess="xml-stripblanks">meadow/meadow-page.ui</file>
    <file preprocess="xml-stripblanks">meadow/options.ui</file>
    <file preprocess="xml-stripblanks">meadow/screens.ui</file>
    <file preprocess="xml-stripblanks">message-bar.ui</file>
    <file preprocess="xml-stripblanks">notice-bar.ui</file>
    <file preprocess="xml-stripblanks">pad.ui</file>
    <file preprocess="xml-stripblanks">page.ui</file>
    <file preprocess="xml-stripblanks">play/panel.ui</file>
    <file preprocess="xml-stripblanks">play/play-page.ui</file>
    <file preprocess="xml-stripblanks">play/stage.ui</file>
    <file preprocess="xml-stripblanks">preferences.ui</file>
    <file preprocess="xml-stripblanks">replay/panel.ui</file>
    <file preprocess="xml-stripblanks">replay/replay-page.ui</file>
    <file preprocess="xml-stripblanks">replay/transport.ui</file>
    <file preprocess="xml-stripblanks">replays/replays-page.ui</file>
    <file preprocess="xml-stripblanks">replays/row.ui</file>
    <file preprocess="xml-stripblanks">result-card.ui</file>
    <file>shaders/meadow.frag</file>
    <file>shaders/meadow.vert</file>
    <file preprocess="xml-stripblanks">shortcuts.ui</file>
    <file>style/base.css</file>
    <file>style/browser.css</file>
    <file>style/classic.css</file>
    <file>style/editor.css</file>
    <file>style/generated.css</file>
    <file>style/history.css</file>
    <file>style/meadow.css</file>
    <file>style/play.css</file>
    <file>style/replays.css</file>
    <file>style/review.css</file>
    <file>style/score-table.css</file>
    <file>style/window.css</file>
    <file preprocess="xml-stripblanks">window.ui</file>
  </gresource>
</gresources>
