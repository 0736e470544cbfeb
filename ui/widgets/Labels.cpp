#include "Labels.h"

#include "Icons.h"

#include <QEvent>
#include <QPainter>
#include <QToolButton>

namespace tenure::ui {
namespace {

class Hairline : public QWidget
{
    Q_OBJECT

protected:
    void paintEvent(QPaintEvent * /*event*/) override { QPainter(this).fillRect(rect(), separatorColor()); }
};

} // namespace

Label::Label(const QString &text, std::optional<Tone> tone)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    setTone(tone);
}

void Label::setTone(std::optional<Tone> tone)
{
    m_tone = tone;
    QPalette colors;
    if (tone) {
        colors.setColor(QPalette::WindowText, toneColor(*tone));
        colors.setColor(QPalette::Text, toneColor(*tone));
    }
    setPalette(colors);
}

bool Label::event(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange && m_tone && palette().color(QPalette::Text) != toneColor(*m_tone))
        setTone(m_tone);
    return QLabel::event(event);
}

Label *noteLabel(const QString &text)
{
    auto *label = new Label(text, Tone::Neutral);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

Label *titleLabel(const QString &text)
{
    auto *label = new Label(text);
    label->setFont(scaledFont(1.4, QFont::DemiBold));
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

Label *headingLabel(const QString &text)
{
    auto *label = new Label(text);
    label->setFont(scaledFont(1, QFont::DemiBold));
    return label;
}

LinkLabel::LinkLabel()
{
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    // Queued, since following a link may rebuild the page that holds this label.
    connect(
        this, &QLabel::linkActivated, this,
        [this](const QString &index) { emit activated({.target = m_pieces.value(index.toInt()).target}); },
        Qt::QueuedConnection);
}

void LinkLabel::setPieces(const QList<Piece> &pieces)
{
    m_pieces = pieces;
    QString html;
    for (qsizetype i = 0; i < pieces.size(); ++i) {
        const QString text = pieces[i].text.toHtmlEscaped().replace(u'\n', "<br>");
        html += pieces[i].target.kind.isEmpty()
                    ? text
                    : QString(R"(<a href="%1" style="text-decoration:none;color:%2">%3</a>)")
                          .arg(QString::number(i), palette().color(QPalette::Link).name(), text);
    }
    setText(html);
}

void LinkLabel::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        setPieces(m_pieces);
    QLabel::changeEvent(event);
}

QString plainTip(const QString &text)
{
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString plainCaption(QString text)
{
    return text.replace(u'&', "&&");
}

QToolButton *iconButton(const QString &iconName, const QString &name)
{
    auto *button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setAutoRaise(true);
    button->setToolTip(plainTip(name));
    button->setAccessibleName(name);
    return button;
}

QToolButton *commandButton(const QString &iconName, QAction *command)
{
    QToolButton *button = iconButton(iconName, command->iconText());
    command->setIcon(button->icon());
    button->setDefaultAction(command);
    return button;
}

QWidget *separator(Qt::Orientation orientation)
{
    auto *line = new Hairline;
    if (orientation == Qt::Horizontal)
        line->setFixedHeight(1);
    else
        line->setFixedWidth(1);
    return line;
}

} // namespace tenure::ui

#include "Labels.moc"
