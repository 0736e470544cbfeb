#pragma once

#include "Banner.h"
#include "Listing.h"
#include "base/Loaded.h"

class QStackedLayout;

namespace tenure::ui {

/// Shows its content, or else a sentence on why there is none, with a next step.
class EmptyState : public QWidget
{
    Q_OBJECT

public:
    explicit EmptyState(QWidget *content);

    void showContent();
    /// Also removes the buttons, if the message is another.
    void showMessage(const QString &title, const QString &sentence = {}, Tone tone = Tone::Neutral);
    /// Adds a button to the message, unless it has one of this caption.
    void offer(const QString &caption, const std::function<void()> &action);

    /// Shows the content if the store has a value, under a warning if that is stale; else why it has none.
    /// Returns whether the content is shown.
    bool follow(const Availability &availability, Listing listing);

    /// Empty while the content is shown.
    QString message() const;

private:
    QStackedLayout *m_stack;
    Banner *m_stale;
    Label *m_title;
    Label *m_sentence;
    QHBoxLayout *m_buttons;
    QStringList m_offered;
};

} // namespace tenure::ui
