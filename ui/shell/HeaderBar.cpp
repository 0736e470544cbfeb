#include "HeaderBar.h"

#include "Locator.h"
#include "base/Tr.h"
#include "ui/connect/ConnectionNotices.h"
#include "ui/connect/SiteTag.h"
#include "ui/widgets/Badge.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QCheckBox>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace tenure::ui {

HeaderBar::HeaderBar(site::Site &site, site::Draft &draft, const Actions &actions)
    : m_site(site), m_draft(draft), m_actions(actions), m_tag(new SiteTag(site.connection())), m_connection(new Badge),
      m_review(new QPushButton)
{
    auto *locator = new Locator(site, draft);
    locator->setFixedWidth(42 * gap());
    auto *readOnly = new QCheckBox(actions.readOnly->iconText());
    readOnly->setChecked(actions.readOnly->isChecked());
    readOnly->setEnabled(actions.readOnly->isEnabled());
    m_review->setAccessibleName(Tr::tr("Review"));
    m_review->setMinimumWidth(20 * gap());
    QToolButton *settings = iconButton("settings", Tr::tr("Site Settings"));
    settings->setEnabled(!site.connection().isOffline());
    QHBoxLayout *bar =
        row({m_tag, new Label(site.connection().user, Tone::Neutral), m_connection, settings, Stretch(),
             row({commandButton("back", actions.back), commandButton("forward", actions.forward), locator}, 0, 0.25),
             Stretch(), readOnly, m_review},
            0, 1.25);
    bar->setContentsMargins(gap(), 3 * gap() / 4, gap(), 3 * gap() / 4);
    setLayout(column({bar}, 0, 0));

    connect(settings, &QToolButton::clicked, this, &HeaderBar::settingsRequested);
    connect(locator, &Locator::chosen, this, &HeaderBar::linkActivated);
    connect(actions.locate, &QAction::triggered, locator, qOverload<>(&QWidget::setFocus));
    connect(readOnly, &QCheckBox::clicked, actions.readOnly, &QAction::trigger);
    connect(actions.readOnly, &QAction::toggled, readOnly, &QCheckBox::setChecked);
    connect(m_review, &QPushButton::clicked, actions.review, &QAction::trigger);
    connect(actions.review, &QAction::changed, this, &HeaderBar::showDraft);
    connect(&draft, &site::Draft::changed, this, &HeaderBar::showDraft);
    connect(&site, &site::Site::changed, this, &HeaderBar::showConnection);
    showConnection();
    showDraft();
}

void HeaderBar::addNotices(QWidget *notices)
{
    layout()->addWidget(notices);
}

void HeaderBar::showLook()
{
    m_tag->refresh();
    update();
}

void HeaderBar::paintEvent(QPaintEvent * /*event*/)
{
    QColor tint = m_tag->colour();
    QPainter painter(this);
    painter.fillRect(0, 0, width(), 3, tint);
    tint.setAlphaF(tint.alphaF() * 0.14F);
    painter.fillRect(0, 0, width(), layout()->itemAt(0)->geometry().bottom() + 1, tint);
}

void HeaderBar::showConnection()
{
    using enum Availability::State;
    const site::Snapshot &snapshot = m_site.snapshot();
    const Availability cluster = clusterAvailability(snapshot);
    if (m_site.connection().isOffline())
        m_connection->setStatus(Tone::Neutral, Tr::tr("No cluster"));
    else if (cluster.isLoading())
        m_connection->setStatus(Tone::Busy, Tr::tr("Connecting"));
    else if (cluster.state == Stale)
        m_connection->setStatus(Tone::Warning, Tr::tr("Reconnecting"), cluster.error.text());
    else if (cluster.state == Failed)
        m_connection->setStatus(Tone::Bad, Tr::tr("Not connected"), cluster.error.text());
    else if (snapshot.hsm.state == Stale || snapshot.hsm.state == Failed)
        m_connection->setStatus(Tone::Warning, Tr::tr("Live, without HSM"), snapshot.hsm.error.text());
    else
        m_connection->setStatus(Tone::Good, Tr::tr("Live"));
}

void HeaderBar::showDraft()
{
    const int count = int(m_draft.edits().size());
    m_review->setEnabled(m_actions.review->isEnabled());
    m_review->setIcon(count == 0 ? QIcon() : toneIcon(m_site.runner().isBusy() ? Tone::Busy : Tone::Edited));
    m_review->setFont(scaledFont(1, m_review->isEnabled() ? QFont::DemiBold : QFont::Normal));
    if (m_site.runner().isBusy())
        m_review->setText(Tr::tr("Applying…"));
    else
        m_review->setText(count == 0 ? Tr::tr("No Changes") : Tr::tr("Review %n Change(s)", nullptr, count));
}

} // namespace tenure::ui
