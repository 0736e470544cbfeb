#include "Banner.h"

#include "Icons.h"
#include "Layouts.h"
#include "base/Tr.h"

#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace tenure::ui {

Banner::Banner() : m_text(new Label), m_buttons(row({}))
{
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setMinimumHeight(3 * gap());
    setLayout(row({Grow{m_text}, m_buttons}));
    layout()->setContentsMargins(4 * gap(), gap() / 2, gap(), gap() / 2);
    hide();
}

void Banner::showMessage(Tone tone, const QString &text)
{
    m_tone = tone;
    m_text->setText(text);
    setAccessibleName(text);
    clearLayout(m_buttons);
    // Showing a widget that has no parent yet would open a window.
    if (parentWidget())
        show();
    else
        setAttribute(Qt::WA_WState_ExplicitShowHide, false);
    update();
}

void Banner::showError(const Error &error)
{
    showMessage(Tone::Bad, error.text());
    addCloseButton();
}

QPushButton *Banner::addButton(const QString &caption, const std::function<void()> &action)
{
    auto *button = new QPushButton(plainCaption(caption));
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, action);
    m_buttons->addWidget(button);
    return button;
}

void Banner::addCloseButton()
{
    QToolButton *button = iconButton("remove", Tr::tr("Close Message"));
    connect(button, &QToolButton::clicked, this, &QWidget::hide);
    m_buttons->addWidget(button);
}

void Banner::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(blend(toneBackground(m_tone), toneColor(m_tone), 0.3));
    painter.setBrush(toneBackground(m_tone));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    toneIcon(m_tone).paint(&painter, QRect(gap(), height() / 2 - gap(), 2 * gap(), 2 * gap()));
}

} // namespace tenure::ui
