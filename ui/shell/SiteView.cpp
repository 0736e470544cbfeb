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
#include <QSplitter>
#include <QStackedWidget>

namespace tenure::ui {

SiteView::SiteView(const site::Connection &connection, const Actions &actions, const QString &firstPane)
    : m_site(connection), m_draft(m_site), m_draftKeeper(m_site, m_draft), m_actions(actions),
      m_panes(m_paneInfos.size()), m_paneStack(new QStackedWidget), m_panel(new BottomPanel(m_site, m_draft, actions)),
      m_banner(new Banner), m_clash(new Banner)
{
    m_site.start();
    for (QAction *action : actions.modes + actions.panels() + QList{actions.find, actions.locate})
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
        m_banner->showMessage(Tone::Edited,
                              Tr::tr("Your draft from last time is back, with %n change(s).", nullptr, count));
        m_banner->addCloseButton();
    });
    connect(&m_draft, &site::Draft::problemsChanged, this, &SiteView::offerToSettle);
    connect(actions.review, &QAction::triggered, this, &SiteView::review);
    connect(actions.discard, &QAction::triggered, this, &SiteView::askToDiscard);
    connect(actions.find, &QAction::triggered, this, [this] { currentPane()->startFind(); });
    connect(actions.readOnly, &QAction::toggled, this, [this](bool on) { m_site.runner().setReadOnly(on); });
    connect(&m_draft, &site::Draft::changed, this, &SiteView::updateActions);
    connect(&m_site.runner(), &change::Runner::started, this, &SiteView::updateActions);
    connect(&m_site.runner(), &change::Runner::finished, this, &SiteView::updateActions);

    const auto first = std::ranges::find(m_paneInfos, firstPane, &PaneInfo::name);
    showPane(first == m_paneInfos.end() ? 0 : first - m_paneInfos.begin());
    m_panel->followActions();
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

QWidget *SiteView::makeModeBar()
{
    QVBoxLayout *bar = column({}, 0, 0);
    for (qsizetype i = 0; i < m_paneInfos.size(); ++i) {
        m_modeButtons.append(new ModeButton(m_actions.modes[i]));
        bar->addWidget(m_modeButtons.last());
        connect(m_actions.modes[i], &QAction::triggered, this, [this, i] { showPane(i); });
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
    if (const qsizetype index = paneFor(place.target); index >= 0) {
        showPane(index);
        currentPane()->reveal(place);
    }
}

void SiteView::showError(const Error &error)
{
    m_banner->showMessage(Tone::Bad, error.text());
    m_banner->addCloseButton();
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
    QSet<qsizetype> edited;
    for (const Edit &edit : m_draft.edits())
        edited.insert(paneFor(edit.target));
    for (qsizetype i = 0; i < m_modeButtons.size(); ++i)
        m_modeButtons[i]->setEdited(edited.contains(i));
}

void SiteView::review()
{
    m_banner->hide();
    for (qsizetype i = 0; i < m_panes.size(); ++i) {
        if (const QString why = m_panes[i] ? m_panes[i]->unfinishedInput() : QString(); !why.isEmpty()) {
            showPane(i);
            showError({Error::Kind::Invalid, why});
            return;
        }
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
        if (run.state == change::Run::State::Verified)
            m_draft.forget(edits);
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
