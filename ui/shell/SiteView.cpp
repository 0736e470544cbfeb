#include "SiteView.h"

#include "BottomPanel.h"
#include "HeaderBar.h"
#include "ModeButton.h"
#include "ReviewDialog.h"
#include "base/Tr.h"
#include "ui/history/ClashDialog.h"
#include "ui/history/HistoryView.h"
#include "ui/history/OpenChangesBar.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Layouts.h"

#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>

namespace tenure::ui {

SiteView::SiteView(const site::Connection &connection, const Actions &actions, const QString &firstPane)
    : m_site(connection), m_draft(m_site), m_draftKeeper(m_site, m_draft), m_actions(actions),
      m_undo(m_site.runner(), m_draft, actions), m_panes(m_paneInfos.size()), m_paneStack(new QStackedWidget),
      m_panel(new BottomPanel(m_site, m_draft, actions)), m_banner(new Banner), m_clash(new Banner)
{
    const QString paneName = firstPane.isEmpty() ? QSettings().value("window/pane").toString() : firstPane;
    const auto named = std::ranges::find(m_paneInfos, paneName, &PaneInfo::name);
    const qsizetype pane = named == m_paneInfos.end() ? 0 : named - m_paneInfos.begin();
    m_site.follow(m_paneInfos[pane].rows);
    for (QAction *action : actions.modes + actions.creations + actions.panels() + QList{actions.find, actions.locate})
        action->setEnabled(true);
    actions.readOnly->setChecked(connection.readOnly);
    // What the command line forbids is not to be undone by one click.
    actions.readOnly->setEnabled(!connection.isAlwaysReadOnly);

    auto *header = new HeaderBar(m_site, m_draft, actions);
    QSplitter *split = splitter("panel", Qt::Vertical, {m_paneStack, m_panel}, {5, 3});
    auto *openChanges = new OpenChangesBar(m_site, m_draft);
    QLayout *content = column({m_banner, m_clash, openChanges, Grow{split}, separator(), m_panel->makeBar()}, 0, 0);
    setLayout(
        column({header, separator(), Grow{row({makeModeBar(), separator(Qt::Vertical), Grow{content}}, 0, 0)}}, 0, 0));

    connect(header, &HeaderBar::linkActivated, this, &SiteView::reveal);
    connect(m_panel, &BottomPanel::linkActivated, this, &SiteView::reveal);
    connect(m_panel, &BottomPanel::failed, this, &SiteView::showError);
    connect(openChanges, &OpenChangesBar::linkActivated, this, &SiteView::reveal);
    connect(openChanges, &OpenChangesBar::failed, this, &SiteView::showError);
    connect(openChanges, &OpenChangesBar::reviewRequested, actions.review, &QAction::trigger);
    connect(&m_draftKeeper, &site::DraftKeeper::failed, this, &SiteView::showError);
    connect(&m_draftKeeper, &site::DraftKeeper::restored, this, [this](int count) {
        m_undo.clear();
        m_banner->showMessage(Tone::Edited,
                              Tr::tr("Your draft from last time is back, with %n change(s).", nullptr, count));
        m_banner->addCloseButton();
    });
    connect(&m_site, &site::Site::changed, this, [this](site::Parts parts) {
        if (parts.testFlag(site::Part::Tenants))
            dealTenantColors(m_site.snapshot().tenants->keys());
    });
    connect(&m_draft, &site::Draft::problemsChanged, this, &SiteView::offerToSettle);
    connect(&m_draft, &site::Draft::changed, this, &SiteView::updateActions);
    connect(&m_site.runner(), &change::Runner::started, this, &SiteView::updateActions);
    connect(&m_site.runner(), &change::Runner::finished, this, &SiteView::updateActions);
    connectActions();

    showPane(pane);
    restorePanel();
    updateActions();
}

SiteView::~SiteView()
{
    // The children refer to the site and the draft, which would otherwise go first.
    m_site.scope().close();
    while (auto *child = findChild<QWidget *>(QString(), Qt::FindDirectChildrenOnly))
        delete child;
    m_actions.disable();
}

void SiteView::connectActions()
{
    const auto on = [this](const QAction *action, const auto &slot) {
        connect(action, &QAction::triggered, this, slot);
    };
    on(m_actions.review, &SiteView::review);
    on(m_actions.discard, &SiteView::askToDiscard);
    on(m_actions.stop, [this] { m_site.runner().cancel(); });
    on(m_actions.undo, [this] {
        finishTyping();
        m_undo.undo();
    });
    on(m_actions.redo, [this] {
        finishTyping();
        m_undo.redo();
    });
    on(m_actions.find, [this] { currentPane()->startFind(); });
    on(m_actions.back, [this] { retrace(m_behind, m_ahead); });
    on(m_actions.forward, [this] { retrace(m_ahead, m_behind); });
    for (qsizetype i = 0; i < m_paneInfos.size(); ++i) {
        on(m_actions.modes[i], [this, i] { jumpTo({i, {}}); });
        on(m_actions.creations[i], [this, i] { create(i); });
    }
    connect(m_actions.readOnly, &QAction::toggled, this, [this](bool isOn) { m_site.runner().setReadOnly(isOn); });
}

void SiteView::restorePanel()
{
    const QSettings settings;
    m_actions.problems->setChecked(settings.value("window/problems").toBool());
    m_actions.history->setChecked(settings.value("window/history").toBool());
    m_panel->followActions();
}

void SiteView::saveLayout() const
{
    QSettings settings;
    settings.setValue("window/pane", m_paneInfos[m_panes.indexOf(currentPane())].name);
    settings.setValue("window/problems", m_actions.problems->isChecked());
    settings.setValue("window/history", m_actions.history->isChecked());
}

QWidget *SiteView::makeModeBar()
{
    QVBoxLayout *bar = column({}, 0, 0);
    for (qsizetype i = 0; i < m_paneInfos.size(); ++i) {
        m_modeButtons.append(new ModeButton(m_actions.modes[i]));
        bar->addWidget(m_modeButtons.last());
    }
    bar->addStretch();
    return widgetWith(bar);
}

Pane *SiteView::currentPane() const
{
    return qobject_cast<Pane *>(m_paneStack->currentWidget());
}

void SiteView::showPane(qsizetype index)
{
    Pane *&pane = m_panes[index];
    if (!pane) {
        pane = m_paneInfos[index].make(m_site, m_draft);
        m_paneStack->addWidget(pane);
        connect(pane, &Pane::linkActivated, this, &SiteView::reveal);
        connect(pane, &Pane::reviewRequested, m_actions.review, &QAction::trigger);
    }
    m_paneStack->setCurrentWidget(pane);
    m_actions.modes[index]->setChecked(true);
    emit paneChanged();
}

SiteView::Stop SiteView::here() const
{
    return {m_panes.indexOf(currentPane()), currentPane()->place()};
}

void SiteView::jumpTo(const Stop &stop)
{
    const Stop left = here();
    const bool staysListed = m_actions.modes[left.pane]->isVisible();
    arriveAt(stop);
    if (staysListed && here() != left) {
        m_behind.append(left);
        m_ahead.clear();
    }
    updateActions();
}

void SiteView::retrace(QList<Stop> &from, QList<Stop> &to)
{
    to.append(here());
    arriveAt(from.takeLast());
    updateActions();
}

void SiteView::arriveAt(const Stop &stop)
{
    showPane(stop.pane);
    currentPane()->setFocus();
    if (!stop.place.target.kind.isEmpty())
        currentPane()->reveal(stop.place);
}

void SiteView::create(qsizetype pane)
{
    jumpTo({pane, {}});
    const QList<QAction *> commands = currentPane()->commands();
    QAction *command = *std::ranges::find(commands, QKeySequence(QKeySequence::New), &QAction::shortcut);
    if (command->isEnabled()) {
        command->trigger();
    } else if (!command->statusTip().isEmpty()) {
        showError({Error::Kind::Forbidden, command->statusTip()});
    } else {
        // A pane that has just been made may have to ask the cluster first.
        auto *wait = new QTimer(this);
        wait->callOnTimeout(wait, &QObject::deleteLater);
        wait->start(std::chrono::seconds(10));
        connect(this, &SiteView::paneChanged, wait, &QObject::deleteLater);
        connect(
            command, &QAction::enabledChanged, wait, [command] { command->trigger(); },
            Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
    }
}

qsizetype SiteView::paneFor(const Target &target) const
{
    const auto handles = [&target](const PaneInfo &info) {
        return std::ranges::any_of(info.kindPrefixes,
                                   [&target](const QString &prefix) { return target.kind.startsWith(prefix); });
    };
    const auto found = std::ranges::find_if(m_paneInfos, handles);
    return found == m_paneInfos.end() ? -1 : found - m_paneInfos.begin();
}

void SiteView::reveal(const Place &place)
{
    if (const qint64 id = place.target.name.toLongLong(); place.target == changeTarget(id))
        m_panel->showChange(id);
    if (const qsizetype index = paneFor(place.target); index >= 0)
        jumpTo({index, place});
}

void SiteView::showError(const Error &error)
{
    m_banner->showError(error);
}

void SiteView::offerToSettle()
{
    const std::optional<Target> clash = firstClash(m_draft.problems());
    m_clash->hide();
    if (!clash)
        return;
    m_clash->showMessage(Tone::Warning,
                         Tr::tr("Someone else has changed %1 in a way that clashes with your edit.").arg(clash->name));
    m_clash->addButton(Tr::tr("Compare…"), [this, clash] { (new ClashDialog(m_draft, *clash, this))->open(); });
}

void SiteView::updateActions()
{
    const bool hasWork = !m_draft.isEmpty() && !m_site.runner().isBusy();
    m_actions.review->setEnabled(hasWork);
    m_actions.discard->setEnabled(hasWork);
    m_actions.stop->setEnabled(m_site.runner().isBusy());
    m_actions.back->setEnabled(!m_behind.isEmpty());
    m_actions.forward->setEnabled(!m_ahead.isEmpty());
    QSet<qsizetype> edited;
    for (const Edit &edit : m_draft.edits())
        edited.insert(paneFor(edit.target));
    for (qsizetype i = 0; i < m_modeButtons.size(); ++i)
        m_modeButtons[i]->setEdited(edited.contains(i));
}

Pane *SiteView::finishTyping()
{
    const auto found =
        std::ranges::find_if(m_panes, [](const Pane *pane) { return pane && !pane->unfinishedInput().isEmpty(); });
    return found == m_panes.end() ? nullptr : *found;
}

void SiteView::review()
{
    m_banner->hide();
    if (Pane *pane = finishTyping()) {
        showPane(m_panes.indexOf(pane));
        showError({Error::Kind::Invalid, pane->unfinishedInput()});
        return;
    }
    auto *dialog = new ReviewDialog(m_site, m_draft, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { apply(dialog->plan(), dialog->edits()); });
    dialog->open();
}

void SiteView::apply(const change::Plan &plan, const QList<Edit> &edits)
{
    m_actions.activity->setChecked(true);
    QCoro::connect(m_site.runner().run(plan), this, [this, edits](const change::Run &run) {
        if (run.state != change::Run::State::Verified)
            return;
        m_draft.forget(edits);
        m_undo.clear();
    });
}

void SiteView::askToDiscard()
{
    auto *box =
        new QMessageBox(QMessageBox::Question, Tr::tr("Discard All Changes"),
                        Tr::tr("Discard %n change(s) that you have not applied?", nullptr, int(m_draft.edits().size())),
                        QMessageBox::Discard | QMessageBox::Cancel, this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(box->button(QMessageBox::Discard), &QAbstractButton::clicked, this, [this] { m_draft.clear(); });
    box->open();
}

} // namespace tenure::ui
