import random

#variables del juego
pos_uno=1
pos_dos=1
estado_uno=0
estado_dos=0
recogido_uno=[]
recogido_dos=[]
marcas=[]
for i in range(0,51):
	marcas.append("")

def asignarPosicionElementos():
	col=[[],[],[]]
	puestos=0
	while puestos<24:
		lugar=random.randrange(2,51)
		if not(lugar in col[0]) and not(lugar in col[1]) and not(lugar in col[2]):
			if puestos<8:
				col[0].append(lugar)
			elif puestos<16:
				col[1].append(lugar)
			else:
				col[2].append(lugar)
			puestos+=1
	return(col)

def LanzarDado():
	return(random.randrange(6)+1)

def generarEstado():
	return(random.randrange(3)-3)

def mostrarElemento(posicion,coleccion):
	if(posicion in coleccion[0]):
		print("Mira! hay un arma")
	if(posicion in coleccion[1]):
		print("Mira! hay viveres")
	if(posicion in coleccion[2]):
		print("Mira! hay un tesoro")

def recogerElemento(estado,posicion,coleccion):
	n=0
	if(estado==-1 and posicion in coleccion[0]):
		n=1
	if(estado==-2 and posicion in coleccion[1]):
		n=2
	if(estado==-3 and posicion in coleccion[2]):
		n=3
	if(n!=0):
		coleccion[n-1].remove(posicion)
	return(n)

def mostrarMensaje(jugador):
	if(jugador==1):
		e=estado_uno
		p=pos_uno
	else:
		e=estado_dos
		p=pos_dos
	if(e==-1):
		palabra="fortaleza"
	elif(e==-2):
		palabra="hambre"
	else:
		palabra="super heroe"
	print("Estas en la casilla",p,"y tu estado es",palabra)

def calcularRiqueza(armas,viveres,tesoreos):
	return((armas/2+1)*100+0.5*viveres+tesoreos)

def turnoUno():
	global pos_uno,estado_uno
	print("Jugador 1 es tu turno")
	n=LanzarDado()
	print("Sacaste",n)
	if(pos_uno+n>50):
		print("Uy te pasas, te quedas en la casilla",pos_uno)
		return
	pos_uno+=n
	estado_uno=generarEstado()
	if("b" in marcas[pos_uno]):
		print("Tu oponente ya visito la casilla",pos_uno)
		op="2"
		if(recogido_uno.count(3)>0):
			print("1.- Dar un tesoro")
			print("2.- Retroceder")
			op=input("Que haces? ")
		if(op=="1"):
			recogido_uno.remove(3)
			print("Diste un tesoro, avanzas")
		else:
			print("Retrocedes")
			pos_uno-=10
			if(pos_uno<1):
				pos_uno=1
		mostrarMensaje(1)
	else:
		print("Avanzas")
		mostrarMensaje(1)
		mostrarElemento(pos_uno,mapa)
		premio=recogerElemento(estado_uno,pos_uno,mapa)
		if(premio>0):
			recogido_uno.append(premio)
			print("Recogiste el elemento tipo",premio)
	marcas[pos_uno]+="a"

def turnoDos():
	global pos_dos,estado_dos
	print("Jugador 2 es tu turno")
	n=LanzarDado()
	print("Sacaste",n)
	if(pos_dos+n>50):
		print("Uy te pasas, te quedas en la casilla",pos_dos)
		return
	pos_dos+=n
	estado_dos=generarEstado()
	if("a" in marcas[pos_dos]):
		print("Tu oponente ya visito la casilla",pos_dos)
		op="2"
		if(recogido_dos.count(3)>0):
			print("1.- Dar un tesoro")
			print("2.- Retroceder")
			op=input("Que haces? ")
		if(op=="1"):
			recogido_dos.remove(3)
			print("Diste un tesoro, avanzas")
		else:
			print("Retrocedes")
			pos_dos-=10
			if(pos_dos<1):
				pos_dos=1
		mostrarMensaje(2)
	else:
		print("Avanzas")
		mostrarMensaje(2)
		mostrarElemento(pos_dos,mapa)
		premio=recogerElemento(estado_dos,pos_dos,mapa)
		if(premio>0):
			recogido_dos.append(premio)
			print("Recogiste el elemento tipo",premio)
	marcas[pos_dos]+="b"

mapa=asignarPosicionElementos()
while(pos_uno!=50 and pos_dos!=50):
	turnoUno()
	print("")
	if(pos_uno!=50):
		turnoDos()
		print("")
plata_uno=calcularRiqueza(recogido_uno.count(1),recogido_uno.count(2),recogido_uno.count(3))
plata_dos=calcularRiqueza(recogido_dos.count(1),recogido_dos.count(2),recogido_dos.count(3))
print("Se termino!!")
print("Jugador 1 tu riqueza es",plata_uno)
print("Jugador 2 tu riqueza es",plata_dos)
if(plata_uno>plata_dos):
	print("Jugador 1 eres el ganador")
elif(plata_uno<plata_dos):
	print("Jugador 2 eres el ganador")
else:
	print("Empataron")
