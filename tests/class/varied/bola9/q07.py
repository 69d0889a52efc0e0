import random
dirs={"arriba":[1,-1],"derecha":[1,1],"abajo":[-1,1],"izquierda":[-1,-1]}
xs=[];ys=[]
while len(xs)<9:
    x=random.randint(1,68);y=random.randint(1,18)
    if (x,y) not in zip(xs,ys): xs.append(x);ys.append(y)
b=0;tiros=0;jug=1;bolas1=[];bolas2=[];f=[0,0,0]
while b<9 and tiros<300:
    print("Bola",b+1,"en",xs[b],ys[b])
    d=input("Jugador "+str(jug)+" direccion: ")
    if d not in dirs: continue
    dx,dy=dirs[d];x=xs[b];y=ys[b];reb=0;entro=0
    while entro==0:
        if x+dx<0 or x+dx>69 or y+dy<0 or y+dy>19:
            reb+=1
            if reb==3: break
            if x+dx<0 or x+dx>69: dx=-dx
            if y+dy<0 or y+dy>19: dy=-dy
        x+=dx;y+=dy
        if y in [0,19] and x in [0,1,34,35,68,69]: entro=1
    print("@recreo",jug,b+1,xs[b],ys[b],d,x,y,entro)
    xs[b]=x;ys[b]=y;tiros+=1
    if entro:
        b+=1
        if jug==1: bolas1.append(b)
        else: bolas2.append(b)
    else: f[jug]+=1
    jug=3-jug
print("Jugador 1:",bolas1,len(bolas1),"faltaron",9-len(bolas1),"fallos",f[1])
print("Jugador 2:",bolas2,len(bolas2),"faltaron",9-len(bolas2),"fallos",f[2])
if len(bolas1)==len(bolas2): print("Empate")
elif bolas1>bolas2: print("Felicitaciones jugador 1, eres el rey del billar")
elif bolas2>bolas1: print("Felicitaciones jugador 2, eres el rey del billar")
