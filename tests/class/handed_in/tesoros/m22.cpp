#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int M[3][8];
int dueno[51];
int x1=1,x2=1,s1,s2,dado1,dado2;
int ar1,vi1,te1,ar2,vi2,te2;

void asignarPosicionElementos(int m[3][8]){
	bool ya[51]={false};
	for(int f=0;f<3;f++)
		for(int c=0;c<8;c++){
			int n=rand()%49+2;
			if(ya[n]) c--;
			else { ya[n]=true; m[f][c]=n; }
		}
}
int LanzarDado(){ return rand()%6+1; }
int generarEstado(){ return (rand()%3+1)*-1; }
void mostrarElemento(int posicion,int m[3][8]){
	for(int c=0;c<8;c++){
		if(m[0][c]==posicion){ cout<<"\tHay un arma\n"; return; }
		if(m[1][c]==posicion){ cout<<"\tHay viveres\n"; return; }
		if(m[2][c]==posicion){ cout<<"\tHay un tesoro\n"; return; }
	}
	cout<<"\tNo hay nada\n";
}
int recogerElemento(int estado,int posicion,int m[3][8]){
	for(int c=0;c<8;c++){
		if(m[0][c]==posicion&&estado==-1) return 1;
		if(m[1][c]==posicion&&estado==-2) return 2;
		if(m[2][c]==posicion&&estado==-3) return 3;
	}
	return 0;
}
void mostrarMensaje(int jugador){
	const char* t[4]={"","Fortaleza","Hambre","Super-heroe"};
	if(jugador==1) cout<<"\tPosicion actual: "<<x1<<" - "<<t[-s1]<<"\n";
	else cout<<"\tPosicion actual: "<<x2<<" - "<<t[-s2]<<"\n";
}
double calcularRiqueza(double armas,double viveres,double tesoros){
	return (armas/2+1)*100+0.5*viveres+tesoros;
}

void juega1(){
	dado1=LanzarDado();
	s1=generarEstado();
	cout<<"Jugador #1\n\tDado: "<<dado1<<"\n";
	if(x1+dado1>50) cout<<"\tSe queda igual\n";
	else{
		x1=x1+dado1;
		cout<<"\tAvanza\n";
		if(dueno[x1]==2){
			if(te1>0){ te1--; cout<<"\tCasilla del otro, gasta un tesoro\n"; }
			else{ x1=x1-10; if(x1<1) x1=1; cout<<"\tCasilla del otro, retrocede\n"; }
		}else if(dueno[x1]==0){
			dueno[x1]=1;
			mostrarElemento(x1,M);
			int r=recogerElemento(s1,x1,M);
			if(r==1){ ar1++; cout<<"\tConsigue arma\n"; }
			if(r==2){ vi1++; cout<<"\tConsigue viveres\n"; }
			if(r==3){ te1++; cout<<"\tConsigue tesoro\n"; }
		}
	}
	mostrarMensaje(1);
}
void juega2(){
	dado2=LanzarDado();
	s2=generarEstado();
	cout<<"Jugador #2\n\tDado: "<<dado2<<"\n";
	if(x2+dado1>50) cout<<"\tSe queda igual\n";
	else{
		x2=x2+dado1;
		cout<<"\tAvanza\n";
		if(dueno[x2]==1){
			if(te2>0){ te2--; cout<<"\tCasilla del otro, gasta un tesoro\n"; }
			else{ x2=x2-10; if(x2<1) x2=1; cout<<"\tCasilla del otro, retrocede\n"; }
		}else if(dueno[x2]==0){
			dueno[x2]=2;
			mostrarElemento(x2,M);
			int r=recogerElemento(s2,x2,M);
			if(r==1){ ar2++; cout<<"\tConsigue arma\n"; }
			if(r==2){ vi2++; cout<<"\tConsigue viveres\n"; }
			if(r==3){ te2++; cout<<"\tConsigue tesoro\n"; }
		}
	}
	mostrarMensaje(2);
}

int main(){
	srand(time(0));
	asignarPosicionElementos(M);
	cout<<"~~~ EL CORREDOR DE LOS TESOROS ~~~\n";
	while(x1!=50&&x2!=50){
		cout<<"\nPresione Enter para continuar . . .";
		cin.get();
		cout<<"\n";
		juega1();
		if(x1!=50) juega2();
	}
	double R1=calcularRiqueza(ar1,vi1,te1),R2=calcularRiqueza(ar2,vi2,te2);
	cout<<"\nRiqueza #1: "<<R1<<"\nRiqueza #2: "<<R2<<"\n";
	if(R1>R2) cout<<"Ha ganado el jugador #1\n";
	else if(R2>R1) cout<<"Ha ganado el jugador #2\n";
	else cout<<"Han empatado\n";
	return 0;
}
