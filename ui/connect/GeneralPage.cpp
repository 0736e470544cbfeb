#include "GeneralPage.h"

#include "SettingsForm.h"
#include "SiteTag.h"
#include "base/Tr.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Layouts.h"

#include <QComboBox>

namespace tenure::ui {

GeneralPage::GeneralPage(const site::Connection &connection)
    : m_key(connection.key), m_colour(new QComboBox), m_banner(new Banner)
{
    const auto settings = site::SiteSettings::load(m_key);
    m_colour->addItem(SiteColour().icon(), Tr::tr("None"), QString());
    for (const SiteColour &colour : siteColours())
        m_colour->addItem(colour.icon(), colour.title, colour.key);
    m_colour->setCurrentIndex(std::max(0, m_colour->findData(settings.colour)));
    m_colour->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);

    auto *form = new SettingsForm;
    m_name = form->addText(Tr::tr("Site name"), settings.name, connection.context);
    form->addField(Tr::tr("Colour"), m_colour);
    form->addNote(Tr::tr("Both show in the header, the window's title and Review."));
    m_namespaces =
        form->addText(Tr::tr("Your namespaces"), settings.namespaces.join(", "), Tr::tr("Usually found without help"));
    form->addNote(Tr::tr("If you may not list namespaces and some of yours are missing, name them here. Those below "
                         "them are found too."));
    setLayout(column({form, m_banner, Stretch()}, 2));

    connect(m_name, &QLineEdit::textEdited, this, &GeneralPage::save);
    connect(m_namespaces, &QLineEdit::textEdited, this, &GeneralPage::save);
    connect(m_colour, &QComboBox::currentIndexChanged, this, &GeneralPage::save);
}

void GeneralPage::save()
{
    const Status stored = site::SiteSettings::change(m_key, [this](site::SiteSettings &settings) {
        settings.name = m_name->text().trimmed();
        settings.colour = m_colour->currentData().toString();
        settings.namespaces = m_namespaces->text().replace(u',', u' ').toLower().split(u' ', Qt::SkipEmptyParts);
    });
    if (stored)
        emit saved();
    else
        m_banner->showMessage(Tone::Bad, stored.error().text());
}

} // namespace tenure::ui
