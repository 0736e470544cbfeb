#include "SiteDialog.h"

#include "GatewayPage.h"
#include "GeneralPage.h"
#include "RequestsPage.h"
#include "SystemsPage.h"
#include "base/Tr.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Views.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>

namespace tenure::ui {

SiteDialog::SiteDialog(const site::Connection &connection, SystemsWatch &watch, const site::Keychain &keychain,
                       QWidget *parent)
    : QDialog(parent), m_tabs(tabBar(Tr::tr("Site pages"),
                                     {Tr::tr("Systems"), Tr::tr("General"), Tr::tr("Gateway"), Tr::tr("Diagnostics")})),
      m_gateway(new GatewayPage(connection, keychain))
{
    setWindowTitle(Tr::tr("Site Settings for %1").arg(connection.context));
    setAttribute(Qt::WA_DeleteOnClose);
    auto *general = new GeneralPage(connection);
    auto *pages = new QStackedWidget;
    pages->addWidget(new SystemsPage(connection, watch));
    pages->addWidget(general);
    pages->addWidget(m_gateway);
    pages->addWidget(new RequestsPage(*connection.kubernetes.log, watch));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    buttons->button(QDialogButtonBox::Close)->setIcon({});
    setLayout(column({row({m_tabs, Stretch()}, 0.5), separator(), Grow{pages}, separator(), row({Grow{buttons}}, 1.5)},
                     0, 0));
    resize(104 * gap(), 78 * gap());

    connect(m_tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    connect(general, &GeneralPage::saved, this, &SiteDialog::lookChanged);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void SiteDialog::showPage(Page page)
{
    m_tabs->setCurrentIndex(int(page));
    open();
}

} // namespace tenure::ui
