#include "KmsSection.h"

#include "base/Tr.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QCheckBox>
#include <QCompleter>
#include <QLineEdit>

namespace tenure::ui {

KmsSection::KmsSection(site::Site &site, site::Draft &draft)
    : TenantSection(Tr::tr("KMS"), site, draft), m_enabled(new QCheckBox(Tr::tr("Keep a key in Vault")))
{
    QLineEdit *name = textField(Tr::tr("Key name"), [] { return "tenantkms.keyname"; });
    QLineEdit *type = textField(Tr::tr("Key type"), [] { return "tenantkms.keytype"; });
    type->setCompleter(new QCompleter({"rsa-2048", "rsa-3072", "rsa-4096", "aes256-gcm96", "chacha20-poly1305",
                                       "ecdsa-p256", "ecdsa-p384", "ed25519"},
                                      type));
    connect(type->completer(), qOverload<const QString &>(&QCompleter::activated), this,
            [this](const QString &chosen) { write(tenant().manifest.with("tenantkms.keytype", chosen)); });
    name->setFixedWidth(14 * gap());
    type->setFixedWidth(14 * gap());
    m_enabled->setMinimumHeight(3 * gap());
    m_key = widgetWith(row({new Label(name->accessibleName()), name, new Label(type->accessibleName()), type}));
    setBody(row({m_enabled, m_key, Stretch()}, 0, 2));

    connect(m_enabled, &QCheckBox::clicked, this, [this](bool on) {
        // Turning it off again leaves no trace of the defaults that turning it on filled in.
        const bool undoes = !on && tenant().live && !liveSpec().kms.enabled;
        write(undoes ? tenant().manifest.with("tenantkms", tenant().live->manifest().at("tenantkms"))
                     : tenant().manifest.withKms(on));
    });
}

void KmsSection::refresh()
{
    setVisible(snapshot().api.hasKms() || tenant().spec.kms.enabled);
    m_enabled->setChecked(tenant().spec.kms.enabled);
    m_key->setVisible(tenant().spec.kms.enabled);
}

} // namespace tenure::ui
