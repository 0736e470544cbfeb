#pragma once

#include "Measure.h"
#include "ui/widgets/CodeEditor.h"

namespace tenure::test {

/// One frame, in milliseconds.
constexpr int frameLimit = 16;
/// For work whose result a person waits for.
constexpr int workLimit = 200;

/// Milliseconds from `action` until `isShown` holds and the window has painted.
double timeToPaint(const std::function<void()> &action, const std::function<bool()> &isShown);

/// Times an action and its reverse, each until the view has painted, and reports the slower one's median.
void reportFrames(const QString &work, QAbstractScrollArea *view, const std::function<void()> &action,
                  const std::function<void()> &reverse);

/// Mistypes a key in the middle of a file of 20,000 lines that has no problem.
void reportTyping(const QString &file, ui::CodeEditor *editor);
void reportScrolling(const QString &name, QAbstractScrollArea *view);
/// Filtering, sorting if it can be sorted, and scrolling.
void reportList(Console &console, const QString &view, const QString &filter);

} // namespace tenure::test
