#include "EmptyState.h"

#include "Layouts.h"
#include "base/Tr.h"

#include <QPushButton>
#include <QStackedLayout>

namespace tenure::ui {

EmptyState::EmptyState(QWidget *content)
    : m_stack(new QStackedLayout), m_stale(new Banner), m_title(new Label), m_sentence(noteLabel()), m_buttons(row({}))
{
    m_title->setFont(scaledFont(1.2, QFont::DemiBold));
    m_title->setWordWrap(true);
    m_title->setAlignment(Qt::AlignCenter);
    m_sentence->setAlignment(Qt::AlignCenter);
    QWidget *text =
        widgetWith(column({Stretch(), m_title, m_sentence, row({Stretch(), m_buttons, Stretch()}), Stretch()}));
    text->setMaximumWidth(70 * gap());
    QWidget *message = widgetWith(row({Grow{text}}, 1));
    message->setBackgroundRole(QPalette::Base);
    message->setAutoFillBackground(true);
    // First, since a stack shows its first widget at once, and without a parent that would open a window.
    setLayout(column({m_stale, Grow{m_stack}}, 0, 0));
    m_stack->addWidget(content);
    m_stack->addWidget(message);
}

void EmptyState::showContent()
{
    m_stack->setCurrentIndex(0);
}

void EmptyState::showMessage(const QString &title, const QString &sentence, Tone tone)
{
    if (title != m_title->text()) {
        clearLayout(m_buttons);
        m_offered.clear();
    }
    m_title->setText(title);
    m_title->setTone(tone == Tone::Neutral ? std::nullopt : std::optional(tone));
    m_sentence->setText(sentence);
    m_stack->setCurrentIndex(1);
}

void EmptyState::offer(const QString &caption, const std::function<void()> &action)
{
    if (m_offered.contains(caption))
        return;
    m_offered.append(caption);
    auto *button = new QPushButton(plainCaption(caption));
    connect(button, &QPushButton::clicked, this, action);
    m_buttons->addWidget(button);
}

bool EmptyState::follow(const Availability &availability, Listing listing)
{
    using enum Availability::State;
    const QString cause = availability.error.text();
    const ListingTitles titles = titlesOf(listing);
    m_stale->hide();
    if (availability.isPartial)
        m_stale->showMessage(Tone::Neutral, Tr::tr("You may not list them all, so these are only your own."));
    switch (availability.state) {
    case Stale:
        m_stale->showMessage(Tone::Warning, Tr::tr("This may be out of date. %1").arg(availability.error.summary));
        [[fallthrough]];
    case Live:
        showContent();
        return true;
    case Loading:
        showMessage(titles.loading);
        break;
    case Failed:
        showMessage(titles.failed, Tr::tr("%1 Tenure keeps trying.").arg(cause), Tone::Bad);
        break;
    case Forbidden:
        showMessage(titles.forbidden, cause, Tone::Warning);
        break;
    case Absent:
        showMessage(titles.absent, cause);
        break;
    }
    return false;
}

QString EmptyState::message() const
{
    return m_stack->currentIndex() == 0 ? QString() : m_title->text() + u'\n' + m_sentence->text();
}

} // namespace tenure::ui
