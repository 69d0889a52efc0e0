from random import randint, sample

def asignarPosicionElementos():
	casillas=set(range(2,51))
	A=sample(sorted(casillas),8)
	casillas=casillas-set(A)
	V=sample(sorted(casillas),8)
	casillas=casillas-set(V)
	T=sample(sorted(casillas),8)
	return [A,V,T]

def LanzarDado():
	return randint(1,6)

def generarEstado():
	return ['fortaleza','hambre','superheroe'][randint(0,2)]

def mostrarElemento(posicion,coleccion):
	n=['un arma','comida (viveres)','un tesoro']
	for i in range(3):
		if posicion in coleccion[i]:
			print('Aqui hay',n[i])

def recogerElemento(estado,posicion,coleccion):
	i=['fortaleza','hambre','superheroe'].index(estado)
	if posicion in coleccion[i]:
		coleccion[i].remove(posicion)
		return i+1
	else:
		return 0

def mostrarMensaje(jugador):
	print(jugador[0],'=> casilla',jugador[1],'/ estado',jugador[2])

def calcularRiqueza(armas,viveres,tesoros):
	return (armas/2+1)*100+0.5*viveres+tesoros

def jugar1():
	global x1,ar1,vi1,te1
	print('\n* Va',nom1,'*')
	d=LanzarDado()
	print('dado:',d)
	e=generarEstado()
	if x1+d>50:
		print('no avanza porque le faltan solo',50-x1)
	elif x1+d in v2:
		print('la casilla',x1+d,'ya la visito',nom2)
		if te1>0:
			te1-=1
			x1+=d
			print('paga con un tesoro y avanza')
		else:
			x1+=d-10
			if x1<1: x1=1
			print('retrocede')
	else:
		x1+=d
		v1.add(x1)
		print('avanza')
		mostrarElemento(x1,C)
		k=recogerElemento(e,x1,C)
		if k==1: ar1+=1; print('agarra el arma')
		if k==2: vi1+=1; print('agarra los viveres')
		if k==3: te1+=1; print('agarra el tesoro')
	mostrarMensaje([nom1,x1,e])
	#print(v1)

def jugar2():
	global x2,ar2,vi2,te2
	print('\n* Va',nom2,'*')
	d=LanzarDado()
	print('dado:',d)
	e=generarEstado()
	if x2+d>50:
		print('no avanza porque le faltan solo',50-x2)
	elif x2+d in v2:
		print('la casilla',x2+d,'ya la visito',nom1)
		if te2>0:
			te2-=1
			x2+=d
			print('paga con un tesoro y avanza')
		else:
			x2+=d-10
			if x2<1: x2=1
			print('retrocede')
	else:
		x2+=d
		v2.add(x2)
		print('avanza')
		mostrarElemento(x2,C)
		k=recogerElemento(e,x2,C)
		if k==1: ar2+=1; print('agarra el arma')
		if k==2: vi2+=1; print('agarra los viveres')
		if k==3: te2+=1; print('agarra el tesoro')
	mostrarMensaje([nom2,x2,e])
	#print(v2)

nom1=input('jugador 1: ')
nom2=input('jugador 2: ')
x1=x2=1
ar1=vi1=te1=ar2=vi2=te2=0
v1=set()
v2=set()
C=asignarPosicionElementos()
while x1!=50 and x2!=50:
	jugar1()
	if x1!=50:
		jugar2()
f1=calcularRiqueza(ar1,vi1,te1)
f2=calcularRiqueza(ar2,vi2,te2)
print('\nriquezas:')
print(nom1,f1)
print(nom2,f2)
if f1>f2: print('ganador:',nom1)
elif f1<f2: print('ganador:',nom2)
else: print('ganador: ninguno, empate')
