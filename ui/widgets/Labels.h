#pragma once

#include "Theme.h"
#include "base/Problem.h"

#include <QLabel>

class QToolButton;

namespace tenure::ui {

/// A label whose text is never taken for markup, in the colour of text or of a tone.
class Label : public QLabel
{
    Q_OBJECT

public:
    explicit Label(const QString &text = {}, std::optional<Tone> tone = {});

    void setTone(std::optional<Tone> tone);

protected:
    bool event(QEvent *event) override;

private:
    std::optional<Tone> m_tone;
};

/// Muted, wrapping, and selectable.
Label *noteLabel(const QString &text = {});
/// Names the thing that a page shows.
Label *titleLabel(const QString &text = {});
/// Begins a section of a page.
Label *headingLabel(const QString &text);

/// A line of text in which names are links to their objects.
class LinkLabel : public QLabel
{
    Q_OBJECT

public:
    struct Piece {
        QString text;
        Target target; ///< Without a kind for plain text.
    };

    LinkLabel();
    void setPieces(const QList<Piece> &pieces);

signals:
    void activated(const tenure::Place &place);

protected:
    void changeEvent(QEvent *event) override;

private:
    QList<Piece> m_pieces;
};

/// Text for a tooltip, which would otherwise be taken for markup if it looked like it.
QString plainTip(const QString &text);
/// Text for a button, tab or menu, where & would mark a shortcut.
QString plainCaption(QString text);

/// A flat button with only an icon. `name` is its tooltip and accessible name.
QToolButton *iconButton(const QString &iconName, const QString &name);
/// The same for a command, which it follows.
QToolButton *commandButton(const QString &iconName, QAction *command);
/// A hairline.
QWidget *separator(Qt::Orientation orientation = Qt::Horizontal);

} // namespace tenure::ui
