import random, time
DIR={"arriba":(1,-1),"derecha":(1,1),"abajo":(-1,1),"izquierda":(-1,-1)}
TRON={(x,y) for x in (0,1,34,35,68,69) for y in (0,19)}
def rodar(x,y,dx,dy,reb=0):
    fx,fy=not 0<=x+dx<70,not 0<=y+dy<20
    if fx or fy:
        return (x,y) if reb==2 else rodar(x,y,-dx if fx else dx,-dy if fy else dy,reb+1)
    return (x+dx,y+dy) if (x+dx,y+dy) in TRON else rodar(x+dx,y+dy,dx,dy,reb)
bolas=dict(enumerate(random.sample([(x,y) for x in range(1,69) for y in range(1,19)],9),1))
mias={1:[],2:[]}; fallos={1:0,2:0}; reloj=0; n=0
while bolas and n<300 and reloj<180:
    m={p:str(b) for b,p in bolas.items()}
    for y in range(20): print("|"+"".join("█" if (x,y) in TRON else m.get((x,y)," ") for x in range(70))+"|")
    j=n%2+1; b=min(bolas); t=time.time(); d=""
    while d not in DIR: d=input(f"Jugador {j}, bola {b} (arriba/derecha/abajo/izquierda): ").strip().lower()
    t=time.time()-t; reloj+=t
    if t>20: d=random.choice(list(DIR))
    o=bolas[b]; bolas[b]=f=rodar(*o,*DIR[d])
    print("@recreo",j,b,*o,d,*f,int(f in TRON))
    if f in TRON: del bolas[b]; mias[j].append(b); print(f"¡El jugador {j} gana la bola {b}!")
    else: fallos[j]+=1
    n+=1
for j in mias: print(f"Jugador {j}: {mias[j]}, total {len(mias[j])}, no entronó {9-len(mias[j])}, falló {fallos[j]}")
a,b=len(mias[1]),len(mias[2])
print("Nadie gana" if a==b else f"La partida se la lleva el jugador {1 if a>b else 2}, {max(a,b)} a {min(a,b)}")
