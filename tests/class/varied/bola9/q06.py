import random,time
V={'arriba':1-1j,'derecha':1+1j,'abajo':-1+1j,'izquierda':-1-1j}
H=[complex(x,y) for x in(0,1,34,35,68,69) for y in(0,19)]
def xy(z): return int(z.real),int(z.imag)
def juego():
    bs=[complex(1+k%68,1+k//68) for k in random.sample(range(1224),9)]
    historial=[]; b=0; gastado=0
    while b<9 and len(historial)<300 and gastado<180:
        for y in range(20): print(''.join('█' if complex(x,y) in H else str(bs.index(complex(x,y),b)+1) if complex(x,y) in bs[b:] else ' ' for x in range(70))+'║')
        j=len(historial)%2+1; t=time.time()
        d=input(f'Tiro del jugador {j}: ')
        while d not in V: d=input('Escribe arriba, derecha, abajo o izquierda: ')
        t=time.time()-t; gastado+=t
        if t>20: d=random.choice(list(V))
        z,v,r=bs[b],V[d],0
        while r<3 and z not in H:
            w=v
            if not 0<=(z+v).real<=69: w=-w.conjugate()
            if not 0<=(z+v).imag<=19: w=w.conjugate()
            if w!=v: v=w; r+=1
            else: z+=v
        print('@recreo',j,b+1,*xy(bs[b]),d,*xy(z),int(z in H))
        bs[b]=z; historial.append((j,b+1,z in H)); b+=z in H
    tot={}
    for j in(1,2):
        l=[n for q,n,ok in historial if q==j and ok]; tot[j]=len(l)
        print(f'Jugador {j} entronó {l} ({len(l)}), le faltaron {9-len(l)} y falló',sum(q==j and not ok for q,n,ok in historial))
    if tot[1]==tot[2]: print('¿Quién gana? Ninguno: empate')
    else: print('¿Quién gana?\nEl','primer' if tot[1]>tot[2] else 'segundo','jugador. ¡Enhorabuena!')
print('● BOLA 9 ●  Gana quien meta más bolas')
juego()
while input('¿Revancha? (Si/No) ').lower() in('si','s','sí'): juego()
print('Adiós')
