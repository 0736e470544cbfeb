#pragma once

#include "Labels.h"
#include "base/Result.h"

class QHBoxLayout;
class QPushButton;

namespace tenure::ui {

/// An inline message with a tone and buttons. Hidden until it has one.
class Banner : public QWidget
{
    Q_OBJECT

public:
    Banner();

    /// Also removes the buttons.
    void showMessage(Tone tone, const QString &text);
    /// With a button that closes it.
    void showError(const Error &error);
    QPushButton *addButton(const QString &caption, const std::function<void()> &action);
    void addCloseButton();
    QString text() const { return m_text->text(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_tone = Tone::Neutral;
    Label *m_text;
    QHBoxLayout *m_buttons;
};

} // namespace tenure::ui
