# What was done in each step of the recorded TAPMS traps, in the recording's order. TapmsTrapsTest reads it.
#
# An action is a verb and a tenant, without "vcluster-" unless it begins with "/". A step looks at its last
# action's tenant. A resource is LABEL=NODES: "!" after the label switches exclusivity off, "@" gives a
# partition, and a node is SLOT.NODE or "uan".
hyphenated child name:
  - ["create a slurm,data,data-old a=0.0"]
  - ["children a slurm,data"]
hyphenated child beside a namespace TAPMS does not list:
  - ["create b data-old b=0.1", "settle b", "idle b", "anchor b data"]
  - ["label b"]
child renamed:
  - ["create c data c=1.0", "settle c", "children c data-new"]
hyphenated tenant name:
  - ["create deep-blue slurm,user deep=1.1"]
  - ["children deep-blue slurm"]
  - ["delete deep-blue"]
  - ["unanchor deep-blue user"]
tenant name without a hyphen:
  - ["create /vclusterd slurm,user d=2.0", "settle /vclusterd", "children /vclusterd slurm"]
no children:
  - ["create e , e=2.1"]
  - ["children e user"]
  - ["children e ,"]
no resources, no xnames:
  - ["create f slurm,user"]
  - ["resources f f="]
  - ["resources f f=3.0", "settle f", "resources f"]
  - ["delete f"]
wrong prefix:
  - ["create /green slurm,user green=3.1"]
  - ["delete /green"]
invalid child name:
  - ["create g slurm,User g=4.0"]
  - ["delete g"]
drift:
  - ["create h slurm,user h=5.0,5.1", "settle h", "hsm h DELETE /groups/h/members/x1000c0s5b0n0",
     'hsm h POST /groups/h/members {"id":"x1000c0s6b0n0"}', "resources h h=5.0,5.1,6.1"]
  - ["hsm h DELETE /groups/h", "unanchor h user"]
  - ["label h"]
pre-existing group:
  - ['hsm i POST /groups {"label":"site","tags":["site"],"members":{"ids":["x1000c0s7b0n0"]}}',
     "create i slurm,user site=7.1"]
  - ["delete i"]
another tenant's label:
  - ["create j slurm,user j=8.0", "settle j", "create k slurm,user j=8.0,8.1"]
  - ["delete k", "look j"]
label changed:
  - ["create l slurm,user l1!=9.0", "settle l", "resources l l2!=9.0"]
  - ["delete l"]
upper case label:
  - ["create m slurm,user Mm=9.1"]
  - ["resources m Mm=9.1,10.0"]
two resources of one type:
  - ["create n slurm,user n1!=11.0 n2!=11.1"]
  - ["create o slurm,user o1=12.0 o2=12.1"]
  - ["resources o o1=12.0,13.0 o2=12.1"]
  - ["create p slurm,user p=14.0 p=14.1"]
compute and application sharing a label:
  - ["create q slurm,user q=15.0 q=uan"]
moving a node:
  - ["create r slurm,user r=16.0,16.1", "create s slurm,user s=17.0", "settle r", "settle s", "idle r", "slow r",
     "resources r r=16.0", "resources s s=17.0,16.1", "quick s"]
  - ["resources s s=17.0,16.1"]
two tenants claim one free node at once:
  - ["idle r", "slow r", "resources r r=16.0,17.1", "reconciling r",
     "resources s s=17.0,16.1,17.1", "quick r"]
  - ["look s"]
  - ["label s"]
  - ["delete s"]
  - ["resources s s=17.0,16.1"]
held node changes role:
  - ["create t slurm,user t=18.0", "settle t",
     'hsm t PATCH /State/Components/x1000c0s18b0n0/Role {"Role":"Application"}', "delete t"]
  - ["resources t t="]
  - ["look t"]
partition:
  - ["create u slurm,user !@blue=19.0"]
  - ["resources u !@p1=19.0"]
  - ["resources u !@p1=19.0,19.1"]
  - ["resources u !@p1=19.1"]
  - ["delete u"]
child has a subnamespace:
  - ["create v slurm,user v=20.0", "settle v", "anchor v-user x", "children v slurm"]
tenantname changed:
  - ["create w slurm,user w=21.0", "settle w", "rename w vcluster-w2"]
child removed and added back at once:
  - ["create y slurm,user y=22.0", "settle y", "present y-user", "children y slurm", "settle y",
     "terminating y-user", "children y slurm,user", "glance y"]
  - ["look y"]
edit undone before it was reconciled:
  - ["create aa slurm,user aa=25.0", "settle aa", "idle aa", "slow aa", "resources aa aa=25.0,25.1", "reconciling aa",
     "resources aa aa=25.0", "quick aa"]
two Tenants with one tenantname:
  - ["create bb slurm,user bb=26.0", "settle bb", "create cc:vcluster-bb slurm,user cc=26.1"]
  - ["delete cc", "look bb"]
namespace already exists:
  - ["namespace dd", "create dd slurm,user dd=27.0"]
held node, flag false:
  - ["create ee slurm,user ee!=25.0"]
duplicate xname:
  - ["create ff slurm,user ff=28.0,28.0"]
xnames without label or partition:
  - ["create gg slurm,user =28.1"]
