#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int L[24];
int p1=1,p2=1,e1,e2,c1[4],c2[4],vis1[51],vis2[51];

int *asignarPosicionElementos(){
	int i,k;
	for(i=0;i<24;i++){
		L[i]=rand()%49+2;
		for(k=0;k<i;k++) if(L[k]==L[i]){ i--; break; }
	}
	return L;
}
int LanzarDado(){ return (rand()%6)+1; }
int generarEstado(){ return 0-(rand()%3+1); }
void mostrarElemento(int p,int l[]){
	int i;
	for(i=0;i<24;i++)
		if(l[i]==p) printf("Se ve: %s\n",i<8?"arma":i<16?"viveres":"tesoro");
}
int recogerElemento(int e,int p,int l[]){
	int i;
	for(i=(-e-1)*8;i<-e*8;i++)
		if(l[i]==p){
			l[i]=0;
			printf("Recoge %s\n",e==-1?"un arma":e==-2?"viveres":"un tesoro");
			return -e;
		}
	return 0;
}
void mostrarMensaje(int j){
	int e=j==1?e1:e2;
	printf("Posicion del jugador %d: %d\n",j,j==1?p1:p2);
	printf("Estado: %s\n\n",e==-1?"Fortaleza":e==-2?"Hambre":"Super-Heroe");
}
float calcularRiqueza(int a,int v,int t){ return (a/2+1)*100+0.5*v+t; }

int main(){
	int d,*l;
	float r1,r2;
	srand(time(NULL));
	l=asignarPosicionElementos();
	printf("\t\tTEMA 3\n\n");
	while(p1!=50&&p2!=50){
		printf("JUGADOR 1, de enter");
		getchar();
		d=LanzarDado(); e1=generarEstado();
		printf("Su dado es %d\n",d);
		if(p1+d>50) printf("No se mueve\n");
		else{
			p1=p1+d;
			if(vis2[p1]==0){ printf("Avanza\n"); vis1[p1]=1; c1[recogerElemento(e1,p1,l)]++; }
			else if(c1[3]>0){ c1[3]--; printf("Avanza y deja un tesoro\n"); }
			else{ p1=p1-10; if(p1<1) p1=1; printf("Retrocede\n"); }
		}
		mostrarMensaje(1);
		if(p1==50) break;

		printf("JUGADOR 2, de enter");
		getchar();
		e2=generarEstado();
		printf("Su dado es %d\n",LanzarDado());
		if(p2+d>50) printf("No se mueve\n");
		else{
			p2=p2+d;
			if(vis1[p2]==0){ printf("Avanza\n"); vis2[p2]=1; c2[recogerElemento(e2,p2,l)]++; }
			else if(c2[3]>0){ c2[3]--; printf("Avanza y deja un tesoro\n"); }
			else{ p2=p2-10; if(p2<1) p2=1; printf("Retrocede\n"); }
		}
		mostrarMensaje(2);
	}
	r1=calcularRiqueza(c1[1],c1[2],c1[3]);
	r2=calcularRiqueza(c2[1],c2[2],c2[3]);
	printf("Riqueza del jugador 1: %.1f\nRiqueza del jugador 2: %.1f\n",r1,r2);
	if(r1>r2) printf("Ha ganado el jugador 1\n");
	if(r2>r1) printf("Ha ganado el jugador 2\n");
	if(r1==r2) printf("Han empatado\n");
	return 0;
}
